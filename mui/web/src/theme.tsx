import {
  createTheme,
  darken,
  lighten,
  type PaletteOptions,
  type Theme,
  ThemeProvider,
  useTheme,
} from "@mui/material/styles";
import { type Look, sizesOf, type Tokens, toneOf, useLook } from "ctxserve";
import type { ReactNode } from "react";
import { Direction } from "./direction";

// Emotion's cached styles are keyed by the theme's identity, so each look keeps one.
const themes = new Map<string, Theme>();

function paletteFor({ theme: mode, brand }: Look): PaletteOptions {
  if (!brand) return { mode };
  // MUI hovers in the shade named dark. Under dark text it has to be the lighter one.
  const shades = (main: string) => ({
    main,
    dark: (mode === "dark" ? lighten : darken)(main, 0.2),
    contrastText: brand.on_accent,
  });
  return { mode, primary: shades(brand.accent), error: shades(brand.danger) };
}

function themeFor(look: Look): Theme {
  const { brand } = look;
  const toastAccent = brand && toneOf(brand, look.theme === "dark" ? 36 : 78);
  const key = `${look.theme} ${look.spacing} ${look.scale} ${look.dir} ${brand?.accent} ${toastAccent}`;
  const { font, compact } = sizesOf(look);
  // Roboto is narrower than other fonts, so it is set larger.
  const text = { fontSize: brand ? font : font + 0.5, lineHeight: 1.43, letterSpacing: brand ? 0 : "0.01em" };
  // A brand's font and radius are variables, so that Emotion makes its rules anew only for each accent.
  const fontFamily = brand ? "var(--brand-font)" : '"Roboto Variable", sans-serif';
  const theme =
    themes.get(key) ??
    createTheme({
      direction: look.dir,
      palette: paletteFor(look),
      ...(brand && { shape: { borderRadius: "var(--brand-radius)" } }),
      typography: { fontFamily, fontSize: font, body1: text, body2: text },
      components: {
        MuiButtonBase: { defaultProps: { disableRipple: true } },
        ...(brand && { MuiSnackbarContent: { styleOverrides: { root: { "--toast-accent": toastAccent } } } }),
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
  const { brand } = useLook();
  const dark = palette.mode === "dark";
  return {
    font: typography.fontFamily ?? "sans-serif",
    radius: typeof shape.borderRadius === "number" ? `${shape.borderRadius}px` : shape.borderRadius,
    page: dark ? "#0a0a0a" : palette.grey[100],
    surface: palette.background.paper,
    subtle: palette.action.hover,
    border: palette.divider,
    text: palette.text.primary,
    muted: palette.text.secondary,
    accent: palette.primary.main,
    // On a raised dark panel the stronger one leaves coloured text under 4.5:1.
    hover: brand && dark ? palette.action.hover : palette.action.selected,
    mask: "#00000080",
    info: palette.info.main,
    success: palette.success.main,
    warning: palette.warning.light,
    danger: palette.error.main,
  };
}
