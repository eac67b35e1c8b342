// What a kit needs to apply a look's brand. A look with none keeps the library's stock theme.

import type { Brand, Look } from "./view";

/**
 * Returns the accent at a lightness from 0, black, to 100, white, as #rrggbb. The lightness is CIE's, so it fixes the
 * contrast whatever the hue: two tones that are 51 or more apart have at least 4.5:1.
 */
export const toneOf = (brand: Brand, lightness: number) => brand.tones[Math.round(lightness / 2)] ?? brand.accent;

/** Gives style sheets the brand, on the html element, where popups inherit it too. */
export function brandAttrs({ brand }: Look): Record<string, string> {
  if (!brand) return {};
  const values = {
    accent: brand.accent,
    "on-accent": brand.on_accent,
    danger: brand.danger,
    logo: brand.logo,
    "on-logo": brand.on_logo,
    font: brand.font,
    radius: `${brand.radius}px`,
  };
  const declarations = Object.entries(values).map(([name, value]) => `--brand-${name}:${value}`);
  return { "data-brand": "", style: declarations.join(";") };
}
