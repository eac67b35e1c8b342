// What a modal holds, and the toast.

import {
  Alert,
  Button,
  FormControl,
  FormHelperText,
  InputLabel,
  OutlinedInput,
  SnackbarContent,
  Table,
  TableBody,
  TableCell,
  TableRow,
} from "@mui/material";
import type { PropertiesProps, TextFieldProps, ToastProps } from "ctxserve";
import { useId } from "react";

// The parts of MUI's TextField, which would also bring Select and the other two variants.
export function TextField({ label, input: { value, onChange, ...input }, error }: TextFieldProps) {
  const id = useId();
  const errorId = `${id}-error`;
  return (
    <FormControl size="small" error={Boolean(error)}>
      <InputLabel shrink htmlFor={id}>
        {label}
      </InputLabel>
      <OutlinedInput
        notched
        id={id}
        label={label}
        value={value}
        onChange={onChange}
        inputProps={input}
        aria-describedby={error && errorId}
      />
      {error && (
        <FormHelperText id={errorId} role="alert">
          {error}
        </FormHelperText>
      )}
    </FormControl>
  );
}

export function Properties({ fields }: PropertiesProps) {
  return (
    <Table size="small" className="properties">
      <TableBody>
        {fields.map(({ name, value }) => (
          <TableRow key={name}>
            <TableCell component="th" scope="row">
              {name}
            </TableCell>
            <TableCell>{value}</TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

export function Toast({ text, action }: ToastProps) {
  const button = action && (
    <Button size="small" onClick={action.onClick}>
      {action.label}
    </Button>
  );
  return <SnackbarContent role="none" className="toast" message={text} action={button} />;
}

export function ErrorToast({ text }: ToastProps) {
  return (
    <Alert role="none" className="error-toast" severity="error" variant="filled" elevation={6}>
      {text}
    </Alert>
  );
}
