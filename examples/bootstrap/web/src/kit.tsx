import type { Kit, Tokens } from "ctxserve";
import { Card, Dialog, Drawer } from "./frames";
import { List, Nav, Row, Table, Tree } from "./lists";
import { Menu } from "./menu";
import { Avatar, Banner, Button, Chip, Slider, Switch } from "./widgets";

// Bootstrap's theme is CSS variables, switched by an attribute on the html element.
const tokens: Tokens = {
  font: '"Inter Variable", sans-serif',
  radius: "var(--bs-border-radius)",
  page: "var(--bs-tertiary-bg)",
  surface: "var(--bs-body-bg)",
  subtle: "var(--bs-tertiary-bg)",
  border: "var(--bs-border-color)",
  text: "var(--bs-body-color)",
  muted: "var(--bs-secondary-color)",
  accent: "var(--bs-link-color)",
  hover: "var(--bs-secondary-bg)",
  mask: "#00000080",
  info: "var(--bs-info)",
  success: "var(--bs-success)",
  warning: "var(--bs-warning)",
  danger: "var(--bs-danger)",
};

export const kit: Kit = {
  Provider: ({ children }) => children,
  useTokens: () => tokens,
  htmlAttrs: (look) => ({ "data-bs-theme": look.theme }),
  ...{ Card, Dialog, Drawer, List, Nav, Row, Table, Tree, Menu, Avatar, Banner, Button, Chip, Slider, Switch },
};
