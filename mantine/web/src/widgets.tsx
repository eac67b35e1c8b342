import * as Mantine from "@mantine/core";
import type { Kit, Tone } from "ctxserve";
import { useSize } from "./theme";

const colors: Record<Tone, string> = { info: "blue", success: "green", warning: "orange", danger: "red" };

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <Mantine.Button
    size="xs"
    fz={useSize()}
    variant={variant ? "filled" : "default"}
    color={variant === "danger" ? "red" : undefined}
    leftSection={icon}
    onClick={onClick}
  >
    {label}
  </Mantine.Button>
);

export const Chip: Kit["Chip"] = ({ label, icon, tone }) => (
  <Mantine.Badge
    className={tone ? "chip" : "chip neutral"}
    component="span"
    variant="light"
    size={useSize() === "xs" ? "sm" : "md"}
    color={tone ? colors[tone] : "gray"}
    leftSection={icon}
  >
    {label}
  </Mantine.Badge>
);

export const Switch: Kit["Switch"] = ({ label, checked }) => (
  <Mantine.Switch size={useSize()} label={label} defaultChecked={checked} py={3} />
);

export const Slider: Kit["Slider"] = ({ label, value }) => (
  <Mantine.Slider size="sm" my={3} label={null} thumbLabel={label} defaultValue={value} />
);

export const Banner: Kit["Banner"] = ({ text, tone, icon }) => (
  <Mantine.Alert className="banner" role="note" variant="light" color={colors[tone]} icon={icon}>
    {text}
  </Mantine.Alert>
);

export const Avatar: Kit["Avatar"] = ({ children }) => (
  <Mantine.Avatar size={28} color={Mantine.useMantineTheme().primaryColor}>
    {children}
  </Mantine.Avatar>
);
