import * as Mui from "@mui/material";
import { type Kit, type Tone, useLook } from "ctxserve";
import type { ComponentProps } from "react";

const severity = (tone: Tone) => (tone === "danger" ? "error" : tone);

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <Mui.Button
    size="small"
    variant={variant ? "contained" : "outlined"}
    color={variant === "danger" ? "error" : "primary"}
    startIcon={icon}
    onClick={onClick}
  >
    {label}
  </Mui.Button>
);

// MUI gives every chip a click handler, so BrowserGym would mark a row's badge in place of the row.
const InertSpan = ({ onClick: _, ...props }: ComponentProps<"span">) => <span {...props} />;

export const Chip: Kit["Chip"] = ({ label, icon, tone }) => (
  <Mui.Chip
    component={InertSpan}
    size="small"
    label={label}
    icon={icon ? <span className="chip-icon">{icon}</span> : undefined}
    color={tone && severity(tone)}
    variant={tone ? "outlined" : "filled"}
  />
);

export const Switch: Kit["Switch"] = ({ label, checked }) => {
  const { scale, spacing } = useLook();
  const size = scale === "small" || spacing === "compact" ? "small" : "medium";
  return <Mui.FormControlLabel label={label} control={<Mui.Switch size={size} defaultChecked={checked} />} />;
};

export const Slider: Kit["Slider"] = ({ label, value }) => (
  <div className="slider">
    <Mui.Slider size="small" aria-label={label} defaultValue={value} />
  </div>
);

export const Banner: Kit["Banner"] = ({ text, tone, icon }) => (
  <Mui.Alert role="note" severity={severity(tone)} icon={icon}>
    {text}
  </Mui.Alert>
);

export const Avatar: Kit["Avatar"] = ({ children }) => <Mui.Avatar>{children}</Mui.Avatar>;
