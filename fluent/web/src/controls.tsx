import { Button } from "@fluentui/react-button";
import { Checkbox as FluentCheckbox } from "@fluentui/react-checkbox";
import { Input } from "@fluentui/react-input";
import { type CheckboxProps, checkboxHandlers, type MoreButtonProps, type SearchFieldProps } from "ctxserve";

export function Checkbox({ label, checked, tabIndex, onToggle }: CheckboxProps) {
  return <FluentCheckbox aria-label={label} tabIndex={tabIndex} checked={checked} {...checkboxHandlers(onToggle)} />;
}

export function MoreButton({ attrs, icon }: MoreButtonProps) {
  return <Button appearance="subtle" size="small" icon={{ children: icon }} {...attrs} />;
}

export function SearchField({ input, icon }: SearchFieldProps) {
  return <Input contentBefore={{ children: icon }} {...input} />;
}
