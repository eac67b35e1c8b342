import { IconButton, InputAdornment, Checkbox as MuiCheckbox, OutlinedInput } from "@mui/material";
import { type CheckboxProps, checkboxHandlers, type MoreButtonProps, type SearchFieldProps } from "ctxserve";

export function Checkbox({ label, checked, tabIndex, onToggle }: CheckboxProps) {
  return (
    <MuiCheckbox
      size="small"
      disableRipple
      tabIndex={tabIndex}
      checked={checked === true}
      indeterminate={checked === "mixed"}
      slotProps={{ input: { "aria-label": label } }}
      {...checkboxHandlers(onToggle)}
    />
  );
}

export function MoreButton({ attrs, icon }: MoreButtonProps) {
  return (
    <IconButton size="small" {...attrs}>
      {icon}
    </IconButton>
  );
}

export function SearchField({ input: { value, onChange, ...input }, icon }: SearchFieldProps) {
  return (
    <OutlinedInput
      size="small"
      className="search"
      value={value}
      onChange={onChange}
      inputProps={input}
      startAdornment={<InputAdornment position="start">{icon}</InputAdornment>}
    />
  );
}
