import { colorsTuple, DirectionProvider, MantineProvider } from "@mantine/core";
import { type Look, type Tokens, useLook } from "ctxserve";
import type { ReactNode } from "react";

/** Components ask for a colour by its name, and brand.css gives this one's shades. */
const branded = { primaryColor: "brand", colors: { brand: colorsTuple("var(--brand-accent)") } };

// The default variables come from the style sheet, and kit.css sets the font.
export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  return (
    <MantineProvider
      theme={look.brand && branded}
      forceColorScheme={look.theme}
      withCssVariables={false}
      withGlobalClasses={false}
    >
      <DirectionProvider key={look.dir} initialDirection={look.dir} detectDirection={false}>
        {children}
      </DirectionProvider>
    </MantineProvider>
  );
}

/** The `size` of controls. */
export const useSize = () => (useLook().scale === "small" ? "xs" : "sm");

const color = (name: string) => `var(--mantine-color-${name})`;
const byScheme = (light: string, dark: string) => `light-dark(${color(light)}, ${color(dark)})`;

const tokens: Tokens = {
  font: "var(--mantine-font-family)",
  radius: "var(--mantine-radius-md)",
  page: byScheme("gray-0", "dark-8"),
  surface: byScheme("white", "dark-7"),
  subtle: byScheme("gray-0", "dark-6"),
  border: byScheme("gray-3", "dark-4"),
  text: color("text"),
  muted: byScheme("gray-7", "dark-1"),
  accent: color("blue-6"),
  hover: byScheme("gray-1", "dark-4"),
  mask: "#0009",
  info: color("blue-6"),
  success: color("green-6"),
  warning: color("yellow-6"),
  danger: color("red-6"),
};

const brandedTokens: Tokens = { ...tokens, accent: color("brand-filled"), danger: color("red-filled") };

export const useTokens = () => (useLook().brand ? brandedTokens : tokens);

export const htmlAttrs = (look: Look) => ({ "data-mantine-color-scheme": look.theme });
