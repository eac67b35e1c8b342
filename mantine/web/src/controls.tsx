import { ActionIcon, Input, Checkbox as MantineCheckbox } from "@mantine/core";
import { type CheckboxProps, checkboxHandlers, type MoreButtonProps, type SearchFieldProps } from "ctxserve";
import { useSize } from "./theme";

export function Checkbox({ label, checked, tabIndex, onToggle }: CheckboxProps) {
  return (
    <MantineCheckbox
      size="xs"
      radius="sm"
      aria-label={label}
      tabIndex={tabIndex}
      checked={checked === true}
      indeterminate={checked === "mixed"}
      {...checkboxHandlers(onToggle)}
    />
  );
}

export function MoreButton({ attrs, icon }: MoreButtonProps) {
  return (
    <ActionIcon variant="subtle" color="gray" radius="sm" {...attrs}>
      {icon}
    </ActionIcon>
  );
}

export function SearchField({ input, icon }: SearchFieldProps) {
  return <Input size={useSize()} leftSection={icon} {...input} />;
}
