import * as Ant from "antd";
import { type Kit, type Tone, useLook } from "ctxserve";
import { useId } from "react";

const status = (tone: Tone) => (tone === "danger" ? "error" : tone);

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <Ant.Button
    type={variant ? "primary" : "default"}
    danger={variant === "danger"}
    icon={icon}
    autoInsertSpace={false}
    onClick={onClick}
  >
    {label}
  </Ant.Button>
);

export const Chip: Kit["Chip"] = ({ label, icon, tone }) => (
  <Ant.Tag variant="outlined" icon={icon} color={tone === "info" ? "processing" : tone && status(tone)}>
    {label}
  </Ant.Tag>
);

export const Switch: Kit["Switch"] = ({ label, checked }) => {
  const id = useId();
  return (
    <span className="switch">
      <Ant.Switch id={id} size={useLook().scale === "small" ? "small" : undefined} defaultChecked={checked} />
      <label htmlFor={id}>{label}</label>
    </span>
  );
};

const noTooltip = { open: false };

export const Slider: Kit["Slider"] = ({ label, value }) => (
  <Ant.Slider ariaLabelForHandle={label} defaultValue={value} tooltip={noTooltip} />
);

export const Banner: Kit["Banner"] = ({ text, tone }) => (
  <Ant.Alert role="note" type={status(tone)} title={text} showIcon />
);

export const Avatar: Kit["Avatar"] = ({ children }) => <Ant.Avatar size={28} icon={children} />;
