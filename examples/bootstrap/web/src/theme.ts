import type { Kit, Tokens } from "ctxserve";

// Bootstrap's theme is CSS variables, switched by an attribute on the html element. brand.css sets them for a brand.
const tokens: Tokens = {
  font: 'var(--brand-font, "Inter Variable", sans-serif)',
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
  danger: "var(--brand-danger, var(--bs-danger))",
};

export const Provider: Kit["Provider"] = ({ children }) => children;
export const useTokens = () => tokens;
export const htmlAttrs: Kit["htmlAttrs"] = (look) => ({ "data-bs-theme": look.theme });
