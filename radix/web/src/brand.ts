// A brand as Radix takes a custom palette: as new values for the tokens of one of its own scales.

import { type Brand, type Look, toneOf } from "ctxserve";
import type { CSSProperties } from "react";

/** The lightness of the steps for backgrounds and borders, 1 to 8, and of the darkest text, 12, as in Radix's indigo. */
const lightnesses = {
  light: { backgrounds: [100, 98, 96, 92, 88, 84, 78, 68], text: 20 },
  dark: { backgrounds: [6, 8, 16, 20, 26, 30, 36, 42], text: 90 },
};

/** Under the pointer, a fill moves away from the colour of its text. */
const hovered = (fill: string) => `color-mix(in srgb, ${fill} 88%, light-dark(#000, #fff))`;

function accentTokens(brand: Brand, theme: Look["theme"]) {
  const { accent } = brand;
  const { backgrounds, text } = lightnesses[theme];
  const steps = [...backgrounds.map((l) => toneOf(brand, l)), accent, hovered(accent), accent, toneOf(brand, text)];
  return {
    ...Object.fromEntries(steps.flatMap((color, i) => [`indigo-${i + 1}`, `indigo-a${i + 1}`].map((n) => [n, color]))),
    "indigo-contrast": brand.on_accent,
    "indigo-surface": steps[1],
    "indigo-indicator": accent,
    "indigo-track": accent,
  };
}

function dangerTokens({ danger, on_accent }: Brand) {
  return { "red-9": danger, "red-10": hovered(danger), "red-a11": danger, "red-contrast": on_accent };
}

/** Radix's own proportions to a button's radius, up to where a checkbox would be round or a corner would cut into text. */
function radiusTokens({ radius }: Brand) {
  const scaled = (factor: number, most: number) => `${Math.min(radius * factor, most)}px`;
  return {
    "radius-1": scaled(0.75, 4),
    "radius-2": `${radius}px`,
    "radius-3": scaled(1.5, 10),
    "radius-4": scaled(2, 14),
    "radius-5": scaled(3, 18),
  };
}

/** Goes on the theme, and on each popup, since a portal starts a theme of its own. kit.css takes the font. */
export function brandStyle({ brand, theme }: Look): CSSProperties | undefined {
  if (!brand) return undefined;
  const tokens = { ...accentTokens(brand, theme), ...dangerTokens(brand), ...radiusTokens(brand) };
  return Object.fromEntries(Object.entries(tokens).map(([name, value]) => [`--${name}`, value]));
}
