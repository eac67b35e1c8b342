import { IconButton, Checkbox as RadixCheckbox, TextField } from "@radix-ui/themes";
import type { CheckboxProps, MoreButtonProps, SearchFieldProps } from "ctxserve";

export function Checkbox({ label, checked, tabIndex, onToggle }: CheckboxProps) {
  return (
    <RadixCheckbox
      aria-label={label}
      tabIndex={tabIndex}
      checked={checked === "mixed" ? "indeterminate" : checked}
      onClick={({ shiftKey }) => onToggle({ shiftKey })}
    />
  );
}

export function MoreButton({ attrs, icon }: MoreButtonProps) {
  return (
    <IconButton type="button" size="1" variant="ghost" color="gray" {...attrs}>
      {icon}
    </IconButton>
  );
}

export function SearchField({ input, icon }: SearchFieldProps) {
  return (
    <TextField.Root {...input}>
      <TextField.Slot>{icon}</TextField.Slot>
    </TextField.Root>
  );
}
