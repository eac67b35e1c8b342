import { type ThemeConfig, theme } from "antd";
import { type Look, sizesOf } from "ctxserve";

/** The parts of a look that change the theme. */
export type ThemeLook = Pick<Look, "theme" | "spacing" | "scale">;

export const themeLooks: ThemeLook[] = (["light", "dark"] as const).flatMap((theme) =>
  (["comfortable", "compact"] as const).flatMap((spacing) =>
    (["default", "small"] as const).map((scale) => ({ theme, spacing, scale })),
  ),
);

export const themeName = (look: ThemeLook) => `${look.theme}-${look.spacing}-${look.scale}`;

export function themeOf(look: ThemeLook): ThemeConfig {
  const { font, compact } = sizesOf(look);
  return {
    algorithm: [
      look.theme === "dark" ? theme.darkAlgorithm : theme.defaultAlgorithm,
      ...(compact ? [theme.compactAlgorithm] : []),
    ],
    // The compact algorithm takes the font one step down, which is scale's job here.
    token: {
      fontFamily: '"Inter Variable", sans-serif',
      fontSize: compact ? font + 2 : font,
      fontSizeSM: Math.max(11, font - 2),
    },
  };
}
