import { ConfigProvider, type ThemeConfig, theme } from "antd";
import { type Look, sizesOf, type Tokens } from "ctxserve";
import type { ReactNode } from "react";

// Derived tokens are cached by the theme's identity, so each look keeps one.
const themes = new Map<string, ThemeConfig>();

function themeFor(look: Look): ThemeConfig {
  const key = `ctx-${look.theme}-${look.spacing}-${look.scale}`;
  const { font, compact } = sizesOf(look);
  const config = themes.get(key) ?? {
    zeroRuntime: true,
    hashed: false,
    cssVar: { key },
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
  themes.set(key, config);
  return config;
}

const noWave = { disabled: true };

export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  return (
    <ConfigProvider theme={themeFor(look)} wave={noWave}>
      {children}
    </ConfigProvider>
  );
}

export function useTokens(): Tokens {
  const { token } = theme.useToken();
  return {
    font: token.fontFamily,
    radius: `${token.borderRadiusLG}px`,
    page: token.colorBgLayout,
    surface: token.colorBgContainer,
    subtle: token.colorFillTertiary,
    border: token.colorBorderSecondary,
    text: token.colorText,
    muted: token.colorTextSecondary,
    accent: token.colorPrimary,
    hover: token.colorFillSecondary,
    mask: token.colorBgMask,
    info: token.colorInfo,
    success: token.colorSuccess,
    warning: token.colorWarning,
    danger: token.colorError,
  };
}
