import { Theme } from "@radix-ui/themes";
import { type Look, type Tokens, useLook } from "ctxserve";
import { Direction } from "radix-ui";
import type { ReactNode } from "react";
import { brandStyle } from "./brand";

export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  const radius = look.brand?.radius === 0 ? "none" : "medium";
  // Theme takes new props a render late, so another look gets a new one. It also sets the direction to left to right.
  return (
    <Theme
      key={`${look.theme} ${radius}`}
      appearance={look.theme}
      radius={radius}
      panelBackground="solid"
      style={brandStyle(look)}
    >
      <Direction.Provider dir={look.dir}>{children}</Direction.Provider>
    </Theme>
  );
}

/** The `size` of controls and menus. */
export const useSize = () => (useLook().scale === "small" ? "1" : "2");

/** Popups take these from the html element, which knows the scales by their names, but not as `gray` and `accent`. */
const tokens: Tokens = {
  font: 'var(--brand-font, "Inter Variable", sans-serif)',
  radius: "var(--radius-3)",
  page: "light-dark(var(--slate-2), var(--slate-1))",
  surface: "light-dark(#fff, var(--slate-2))",
  subtle: "var(--slate-3)",
  border: "light-dark(var(--slate-5), var(--slate-6))",
  text: "var(--slate-12)",
  muted: "var(--slate-11)",
  accent: "var(--brand-accent, light-dark(var(--indigo-9), var(--indigo-10)))",
  hover: "var(--slate-a3)",
  mask: "var(--color-overlay)",
  info: "var(--blue-9)",
  success: "var(--green-9)",
  warning: "var(--amber-9)",
  danger: "var(--red-9)",
};

export const useTokens = () => tokens;

export const htmlAttrs = (look: Look) => ({ class: look.theme });
