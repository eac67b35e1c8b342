import { Avatar as FluentAvatar } from "@fluentui/react-avatar";
import { Badge } from "@fluentui/react-badge";
import { Button as FluentButton } from "@fluentui/react-button";
import { MessageBar, MessageBarBody } from "@fluentui/react-message-bar";
import { Slider as FluentSlider } from "@fluentui/react-slider";
import { Switch as FluentSwitch } from "@fluentui/react-switch";
import type { Kit } from "ctxserve";

export const Button: Kit["Button"] = ({ label, icon, variant, onClick }) => (
  <FluentButton
    className={variant === "danger" ? "button danger-button" : "button"}
    appearance={variant ? "primary" : "secondary"}
    icon={icon ? { children: icon } : undefined}
    onClick={onClick}
  >
    {label}
  </FluentButton>
);

// Fluent's `informative` is grey, and its only blue is the brand's.
export const Chip: Kit["Chip"] = ({ label, icon, tone }) => (
  <Badge
    appearance="tint"
    shape="rounded"
    className={tone === "info" ? "info-badge" : undefined}
    color={tone === "info" ? "brand" : (tone ?? "informative")}
    icon={icon ? { children: icon } : undefined}
  >
    {label}
  </Badge>
);

export const Switch: Kit["Switch"] = ({ label, checked }) => (
  <FluentSwitch size="small" label={label} defaultChecked={checked} />
);

export const Slider: Kit["Slider"] = ({ label, value }) => (
  <FluentSlider size="small" aria-label={label} defaultValue={value} />
);

// The default layout measures the text once the page has hydrated, and may then change.
export const Banner: Kit["Banner"] = ({ text, tone, icon }) => (
  <MessageBar
    role="note"
    aria-labelledby={undefined}
    layout="singleline"
    intent={tone === "danger" ? "error" : tone}
    icon={{ children: icon }}
  >
    <MessageBarBody>{text}</MessageBarBody>
  </MessageBar>
);

export const Avatar: Kit["Avatar"] = ({ children }) => <FluentAvatar size={28} role="none" icon={{ children }} />;
