import { createTheme, type Theme, ThemeProvider, useTheme } from "@mui/material/styles";
import { type Look, sizesOf, type Tokens } from "ctxserve";
import type { ReactNode } from "react";
import { Direction } from "./direction";

// Emotion's cached styles are keyed by the theme's identity, so each look keeps one.
const themes = new Map<string, Theme>();

function themeFor(look: Look): Theme {
  const key = `${look.theme} ${look.spacing} ${look.scale} ${look.dir}`;
  const { font, compact } = sizesOf(look);
  const text = { fontSize: font + 0.5, lineHeight: 1.43, letterSpacing: "0.01em" };
  const theme =
    themes.get(key) ??
    createTheme({
      direction: look.dir,
      palette: { mode: look.theme },
      typography: { fontFamily: '"Roboto Variable", sans-serif', fontSize: font, body1: text, body2: text },
      components: {
        MuiButtonBase: { defaultProps: { disableRipple: true } },
        MuiList: { defaultProps: { dense: compact } },
      },
    });
  themes.set(key, theme);
  return theme;
}

export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  return (
    <Direction dir={look.dir}>
      <ThemeProvider theme={themeFor(look)}>{children}</ThemeProvider>
    </Direction>
  );
}

export function useTokens(): Tokens {
  const { palette, typography, shape } = useTheme();
  const dark = palette.mode === "dark";
  return {
    font: typography.fontFamily ?? "sans-serif",
    radius: `${shape.borderRadius}px`,
    page: dark ? "#0a0a0a" : palette.grey[100],
    surface: palette.background.paper,
    subtle: palette.action.hover,
    border: palette.divider,
    text: palette.text.primary,
    muted: palette.text.secondary,
    accent: palette.primary.main,
    hover: palette.action.selected,
    mask: "#00000080",
    info: palette.info.main,
    success: palette.success.main,
    warning: palette.warning.light,
    danger: palette.error.main,
  };
}
