// The plain form of each optional part of a kit. To add a part, declare it in OptionalParts and draw it here:
// every plugin then has it, and may replace it with its library's own.

import { useId } from "react";
import { Icon } from "./icon";
import { classes, type DataTableProps, type OptionalParts, type ToastProps, useKit } from "./kit";
import { checkboxHandlers, TableContents } from "./parts";

function hasControls({ columns, selectAll, moreColumn }: DataTableProps): boolean {
  return Boolean(selectAll || moreColumn || columns.some((column) => column.sort));
}

const tableTags = { Thead: "thead", Tbody: "tbody", Tr: "tr", Th: "th", Td: "td" } as const;

/** A kit's Table takes only text, so a table with controls is drawn here, in the kit's colours. */
function DataTable(table: DataTableProps) {
  const { Table } = useKit();
  const { columns, rows, striped } = table;
  if (!hasControls(table)) return <Table columns={columns} rows={rows} striped={striped} />;
  return (
    <table className="ctx-plain-table" data-striped={striped ? "" : undefined}>
      <TableContents table={table} parts={tableTags} />
    </table>
  );
}

const Modal: OptionalParts["Modal"] = ({ attrs, title, footer, children }) => {
  const { Card } = useKit();
  return (
    <Card attrs={{ ...attrs, className: `ctx-card ${attrs.className}` }} title={<h2>{title}</h2>} footer={footer}>
      {children}
    </Card>
  );
};

const TextField: OptionalParts["TextField"] = ({ label, input, error }) => {
  const errorId = useId();
  return (
    <div className="ctx-plain-field">
      <label>
        {label}
        <input {...input} aria-invalid={Boolean(error)} aria-describedby={error && errorId} />
      </label>
      {error && (
        <span id={errorId} role="alert">
          {error}
        </span>
      )}
    </div>
  );
};

function PlainToast({ text, action, isError }: ToastProps & { isError?: boolean }) {
  return (
    <div className={classes("ctx-plain-toast", isError && "ctx-plain-error")}>
      <span>{text}</span>
      {action && (
        <button type="button" onClick={action.onClick}>
          {action.label}
        </button>
      )}
    </div>
  );
}

export const fallbacks: OptionalParts = {
  Confirmation: ({ prompt, children }) => (
    <>
      <p>{prompt}</p>
      <div>{children}</div>
    </>
  ),
  EmptyList: ({ text }) => <p className="ctx-meta ctx-empty">{text}</p>,
  DataTable,
  Checkbox: ({ label, checked, tabIndex, onToggle }) => (
    <span className="ctx-plain-checkbox">
      <input
        type="checkbox"
        aria-label={label}
        tabIndex={tabIndex}
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === "mixed";
        }}
        {...checkboxHandlers(onToggle)}
      />
      {checked && <Icon name={checked === "mixed" ? "minus" : "check"} size="12px" />}
    </span>
  ),
  MoreButton: ({ attrs, icon }) => (
    <button type="button" {...attrs} data-plain="">
      {icon}
    </button>
  ),
  SearchField: ({ input, icon }) => (
    <div className="ctx-plain-field ctx-plain-search">
      {icon}
      <input {...input} />
    </div>
  ),
  Modal,
  TextField,
  Properties: ({ fields }) => (
    <dl className="ctx-plain-properties">
      {fields.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  ),
  Toast: PlainToast,
  ErrorToast: (toast) => <PlainToast {...toast} isError />,
};
