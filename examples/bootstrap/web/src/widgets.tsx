import type { Kit } from "ctxserve";
import { useId } from "react";
import { Alert, Badge, Button as BsButton, Form } from "react-bootstrap";

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <BsButton size="sm" variant={variant ?? "outline-secondary"} onClick={onClick}>
    {icon}
    {label}
  </BsButton>
);

export const Chip: Kit["Chip"] = ({ label, icon, tone = "secondary" }) => (
  <Badge bg={`${tone}-subtle`} text={`${tone}-emphasis`}>
    {icon}
    {label}
  </Badge>
);

export const Switch: Kit["Switch"] = ({ label, checked }) => (
  <Form.Check id={useId()} type="switch" label={label} defaultChecked={checked} />
);

export const Slider: Kit["Slider"] = ({ label, value }) => <Form.Range aria-label={label} defaultValue={value} />;

export const Banner: Kit["Banner"] = ({ text, tone, icon }) => (
  <Alert role="note" variant={tone} transition={false}>
    {icon}
    {text}
  </Alert>
);

export const Avatar: Kit["Avatar"] = ({ children }) => (
  <span className="d-flex p-2 rounded-circle bg-secondary-subtle">{children}</span>
);
