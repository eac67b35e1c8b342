// What a modal holds, and the toast.

import { Button, Notification, Table, TextInput } from "@mantine/core";
import type { PropertiesProps, TextFieldProps, ToastProps } from "ctxserve";
import { useSize } from "./theme";

const asAlert = { role: "alert" };

export function TextField({ label, input, error }: TextFieldProps) {
  return <TextInput size={useSize()} label={label} error={error} errorProps={asAlert} {...input} />;
}

export function Properties({ fields }: PropertiesProps) {
  return (
    <Table variant="vertical" layout="fixed" withTableBorder fz="inherit">
      <Table.Tbody>
        {fields.map(({ name, value }) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" w="36%">
              {name}
            </Table.Th>
            <Table.Td>{value}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function Toast({ text, action }: ToastProps) {
  const size = useSize();
  return (
    <Notification role="none" className="toast" withBorder withCloseButton={false}>
      <span>{text}</span>
      {action && (
        <Button variant="light" size={`compact-${size}`} onClick={action.onClick}>
          {action.label}
        </Button>
      )}
    </Notification>
  );
}
