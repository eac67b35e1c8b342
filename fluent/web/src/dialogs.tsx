// What a modal holds, and the toast.

import { Button } from "@fluentui/react-button";
import { Field } from "@fluentui/react-field";
import { Input } from "@fluentui/react-input";
import { Table, TableBody, TableCell, TableHeaderCell, TableRow } from "@fluentui/react-table";
import { Toast as FluentToast, ToastTitle } from "@fluentui/react-toast";
import { Icon, type PropertiesProps, type TextFieldProps, type ToastProps } from "ctxserve";

export function TextField({ label, input, error }: TextFieldProps) {
  return (
    <Field label={label} validationMessage={error}>
      <Input {...input} />
    </Field>
  );
}

export function Properties({ fields }: PropertiesProps) {
  return (
    <Table size="extra-small" className="properties">
      <TableBody>
        {fields.map(({ name, value }) => (
          <TableRow key={name}>
            <TableHeaderCell scope="row">{name}</TableHeaderCell>
            <TableCell>{value}</TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

export function Toast({ text, action }: ToastProps) {
  const button = action && (
    <Button appearance="transparent" size="small" onClick={action.onClick}>
      {action.label}
    </Button>
  );
  return (
    <FluentToast>
      <ToastTitle action={button}>
        <span>{text}</span>
      </ToastTitle>
    </FluentToast>
  );
}

export function ErrorToast({ text }: Pick<ToastProps, "text">) {
  return (
    <FluentToast className="error-toast">
      <ToastTitle media={<Icon name="alert" size="16px" />}>
        <span>{text}</span>
      </ToastTitle>
    </FluentToast>
  );
}
