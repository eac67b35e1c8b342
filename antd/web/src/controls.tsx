import { Checkbox as AntCheckbox, Button } from "antd";
// The package's Input would bring its Search, Password, OTP and TextArea.
import Input from "antd/es/input/Input";
import { type CheckboxProps, checkboxHandlers, type MoreButtonProps, type SearchFieldProps } from "ctxserve";

export function Checkbox({ label, checked, tabIndex, onToggle }: CheckboxProps) {
  return (
    <AntCheckbox
      aria-label={label}
      tabIndex={tabIndex}
      checked={checked === true}
      indeterminate={checked === "mixed"}
      {...checkboxHandlers(onToggle)}
    />
  );
}

export function MoreButton({ attrs, icon }: MoreButtonProps) {
  return <Button type="text" size="small" icon={icon} {...attrs} />;
}

export function SearchField({ input, icon }: SearchFieldProps) {
  return <Input className="search" prefix={icon} {...input} />;
}
