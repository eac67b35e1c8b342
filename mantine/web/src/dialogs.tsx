// What a modal holds, and the toast.

import { Button, Notification, type NotificationProps, Table, TextInput } from "@mantine/core";
import { Icon, type PropertiesProps, type TextFieldProps, type ToastProps } from "ctxserve";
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

export const Toast = (toast: ToastProps) => <Message {...toast} />;
export const ErrorToast = (toast: ToastProps) => (
  <Message {...toast} color="red" icon={<Icon name="x" size="14px" />} />
);

function Message({ text, action, ...look }: ToastProps & Pick<NotificationProps, "color" | "icon">) {
  const size = useSize();
  return (
    <Notification role="none" className="toast" withBorder withCloseButton={false} {...look}>
      <span>{text}</span>
      {action && (
        <Button variant="light" size={`compact-${size}`} onClick={action.onClick}>
          {action.label}
        </Button>
      )}
    </Notification>
  );
}
