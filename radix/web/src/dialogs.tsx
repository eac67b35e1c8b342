// What a modal and a footer hold, and the toast.

import { Button, Callout, Card, DataList, TextField as RadixTextField, Text } from "@radix-ui/themes";
import { Icon, type Kit, type PropertiesProps, type TextFieldProps, type ToastProps } from "ctxserve";
import { useId } from "react";
import { useSize } from "./theme";

export function TextField({ label, input, error }: TextFieldProps) {
  const errorId = useId();
  return (
    <div className="field">
      <Text as="label">
        {label}
        <RadixTextField.Root
          {...input}
          color={error ? "red" : undefined}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
        />
      </Text>
      {error && (
        <Text id={errorId} role="alert" color="red">
          {error}
        </Text>
      )}
    </div>
  );
}

export function Properties({ fields }: PropertiesProps) {
  return (
    <DataList.Root size={useSize()}>
      {fields.map(({ name, value }) => (
        <DataList.Item key={name}>
          <DataList.Label>{name}</DataList.Label>
          <DataList.Value>{value}</DataList.Value>
        </DataList.Item>
      ))}
    </DataList.Root>
  );
}

export const Confirmation: Kit["Confirmation"] = ({ prompt, children }) => (
  <>
    <Text as="p">{prompt}</Text>
    <div>{children}</div>
  </>
);

export const EmptyList: Kit["EmptyList"] = ({ text }) => (
  <Text as="p" color="gray" className="ctx-meta ctx-empty">
    {text}
  </Text>
);

/** Radix Themes has no toast. */
export function Toast({ text, action }: ToastProps) {
  return (
    <Card className="toast">
      <Text>{text}</Text>
      {action && (
        <Button type="button" size="1" variant="soft" onClick={action.onClick}>
          {action.label}
        </Button>
      )}
    </Card>
  );
}

export function ErrorToast({ text }: ToastProps) {
  return (
    <Callout.Root className="toast" size="1" variant="surface" color="red">
      <Callout.Icon>
        <Icon name="alert" />
      </Callout.Icon>
      <Callout.Text>{text}</Callout.Text>
    </Callout.Root>
  );
}
