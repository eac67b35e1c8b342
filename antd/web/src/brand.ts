// The style sheet is made while bundling, before any brand is known. So one theme serves
// them all: its tokens refer to the variables that the runtime sets for the page's brand.

import { type MappingAlgorithm, type ThemeConfig, theme } from "antd";

const accent = "var(--brand-accent)";
const danger = "var(--brand-danger)";
const mix = (color: string, percent: number, other: string) => `color-mix(in srgb, ${color} ${percent}%, ${other})`;
const tint = (percent: number) => mix(accent, percent, "var(--ant-color-bg-container)");
/** Away from the background, so that a hover adds contrast where antd's own would lose some. */
const stronger = (color: string, percent: number) => mix(color, percent, "light-dark(#000, #fff)");
const radius = (share: number) => `calc(var(--brand-radius) * ${share})`;

/** antd's own algorithm derives these from colours and numbers, which a variable is not. */
const derived: Record<string, string> = {
  colorPrimary: accent,
  colorPrimaryHover: stronger(accent, 85),
  colorPrimaryActive: stronger(accent, 70),
  colorPrimaryBg: tint(10),
  colorPrimaryBgHover: tint(14),
  colorPrimaryBorder: tint(65),
  colorPrimaryBorderHover: tint(80),
  colorPrimaryText: accent,
  colorPrimaryTextHover: stronger(accent, 85),
  colorPrimaryTextActive: stronger(accent, 70),
  colorLink: accent,
  colorLinkHover: stronger(accent, 85),
  colorLinkActive: stronger(accent, 70),
  colorError: danger,
  colorErrorHover: stronger(danger, 85),
  colorErrorActive: stronger(danger, 70),
  colorTextTertiary: "var(--ant-color-text-secondary)",
  fontFamily: "var(--brand-font)",
  borderRadius: radius(1),
  borderRadiusLG: radius(4 / 3),
  borderRadiusSM: radius(2 / 3),
};

const withBrand: MappingAlgorithm = (seed) => ({ ...theme.defaultAlgorithm(seed), ...derived });

export const brandTheme: ThemeConfig = {
  algorithm: withBrand,
  token: { colorTextLightSolid: "var(--brand-on-accent)", controlOutline: mix(accent, 14, "transparent") },
  components: { Slider: { handleActiveOutlineColor: mix(accent, 20, "transparent") } },
};
