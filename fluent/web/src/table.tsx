import { Table, TableBody, TableCell, TableHeader, TableHeaderCell, TableRow } from "@fluentui/react-table";
import { type DataTableProps, Icon, useWords } from "ctxserve";

function Heading({ title, align, sort }: Omit<DataTableProps["columns"][number], "key">) {
  if (!sort) return <TableHeaderCell data-align={align}>{title}</TableHeaderCell>;
  // Fluent marks only the sorted column, so a screenshot would not tell that the others sort.
  const order = sort.order === "none" ? { sortIcon: <Icon name="sort" size="12px" /> } : { sortDirection: sort.order };
  return (
    <TableHeaderCell sortable data-align={align} button={{ as: "button" }} onClick={sort.onSort} {...order}>
      {title}
    </TableHeaderCell>
  );
}

export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  const { actions } = useWords();
  return (
    <Table size="extra-small" className={striped ? "striped" : undefined}>
      <TableHeader>
        <TableRow>
          {selectAll && <TableHeaderCell className="ctx-control-cell">{selectAll}</TableHeaderCell>}
          {columns.map(({ key, ...column }) => (
            <Heading key={key} {...column} />
          ))}
          {moreColumn && <TableHeaderCell className="ctx-control-cell" aria-label={actions} />}
        </TableRow>
      </TableHeader>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.key} {...row.attrs}>
            {selectAll && <TableCell className="ctx-control-cell">{row.checkbox}</TableCell>}
            {row.cells.map((cell) => (
              <TableCell key={cell.key} data-align={cell.align} {...cell.attrs}>
                {cell.text}
              </TableCell>
            ))}
            {moreColumn && <TableCell className="ctx-control-cell">{row.more}</TableCell>}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
