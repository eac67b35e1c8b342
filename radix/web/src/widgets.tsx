import {
  Badge,
  Callout,
  Button as RadixButton,
  Slider as RadixSlider,
  Switch as RadixSwitch,
  Text,
} from "@radix-ui/themes";
import type { Kit } from "ctxserve";
import { type CSSProperties, useState } from "react";
import { useSize } from "./theme";

const colors = { info: "blue", success: "green", warning: "amber", danger: "red" } as const;
const buttonColors = { primary: undefined, danger: "red", plain: "gray" } as const;

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <RadixButton
    type="button"
    size={useSize()}
    variant={variant ? "solid" : "soft"}
    color={buttonColors[variant ?? "plain"]}
    highContrast={!variant}
    onClick={onClick}
  >
    {icon}
    {label}
  </RadixButton>
);

export const Chip: Kit["Chip"] = ({ label, icon, tone }) => (
  <Badge color={tone ? colors[tone] : "gray"}>
    {icon}
    {label}
  </Badge>
);

export const Switch: Kit["Switch"] = ({ label, checked }) => (
  <Text as="label" className="switch">
    <RadixSwitch size={useSize()} defaultChecked={checked} />
    {label}
  </Text>
);

// Radix draws the thumb only once it has measured it. The style sheet places it from --value, on the server too.
export const Slider: Kit["Slider"] = ({ label, value: initial }) => {
  const [value, setValue] = useState([initial]);
  // Slider passes no props to its thumb.
  const nameThumb = (root: HTMLElement | null) =>
    root?.querySelector("[role=slider]")?.setAttribute("aria-label", label);
  const style = { "--value": value[0] } as CSSProperties;
  return <RadixSlider ref={nameThumb} size="1" style={style} value={value} onValueChange={setValue} />;
};

export const Banner: Kit["Banner"] = ({ text, tone, icon }) => (
  <Callout.Root className="banner" role="note" size="1" color={colors[tone]}>
    <Callout.Icon>{icon}</Callout.Icon>
    <Callout.Text>{text}</Callout.Text>
  </Callout.Root>
);

// Avatar shows its fallback only after an effect, which the server does not run, so this has only its classes.
export const Avatar: Kit["Avatar"] = ({ children }) => (
  <span className="rt-reset rt-AvatarRoot rt-r-size-2 rt-variant-soft">
    <span className="rt-AvatarFallback">{children}</span>
  </span>
);
