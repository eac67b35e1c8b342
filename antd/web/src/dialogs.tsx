// What a modal holds, and the toast.

import { Alert, Button, Descriptions } from "antd";
import Input from "antd/es/input/Input";
import type { PropertiesProps, TextFieldProps, ToastProps } from "ctxserve";
import { useId } from "react";

// Form.Item would bring the whole of Form, to draw a label and a line of text.
export function TextField({ label, input, error }: TextFieldProps) {
  const id = useId();
  const errorId = `${id}-error`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Input
        {...input}
        id={id}
        status={error ? "error" : undefined}
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
      />
      {error && (
        <span id={errorId} role="alert">
          {error}
        </span>
      )}
    </div>
  );
}

export function Properties({ fields }: PropertiesProps) {
  const items = fields.map(({ name, value }) => ({ key: name, label: name, children: value }));
  return <Descriptions bordered size="small" column={1} items={items} />;
}

export const Toast = (toast: ToastProps) => <Message {...toast} type="info" />;
export const ErrorToast = (toast: ToastProps) => <Message {...toast} type="error" />;

// antd's own message takes no button, and its notification is too tall for the top bar.
function Message({ text, action, type }: ToastProps & { type: "info" | "error" }) {
  const button = action && (
    <Button type="link" size="small" onClick={action.onClick}>
      {action.label}
    </Button>
  );
  return <Alert role="none" className="toast" type={type} showIcon title={text} action={button} />;
}
