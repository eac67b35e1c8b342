import { ConfigProvider, type GlobalToken, theme } from "antd";
import { type Look, type Tokens, useLook } from "ctxserve";
import type { ReactNode } from "react";
import { themeName, themeOf } from "./looks";
import { TokenContext } from "./token-context";

const tokens = new Map<string, GlobalToken>();

function tokenOf(look: Look): GlobalToken {
  const token = tokens.get(themeName(look)) ?? theme.getDesignToken(themeOf(look));
  tokens.set(themeName(look), token);
  return token;
}

const noWave = { disabled: true };
const noStyles = { zeroRuntime: true };

/** In another language, a sortable heading loses antd's English description. Its aria-sort says as much. */
const languageOf = ({ dir, lang }: Look) => ({
  direction: dir === "rtl" ? dir : undefined,
  locale: /^en\b/.test(lang) ? undefined : { locale: lang, global: { sortable: undefined } },
});

export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  return (
    <TokenContext value={tokenOf(look)}>
      <ConfigProvider {...languageOf(look)} theme={noStyles} wave={noWave}>
        {children}
      </ConfigProvider>
    </TokenContext>
  );
}

export const htmlAttrs = (look: Look) => ({ "data-ant-theme": themeName(look) });

export function useTokens(): Tokens {
  const { token } = theme.useToken();
  const { brand } = useLook();
  return {
    font: brand?.font ?? token.fontFamily,
    radius: brand ? "var(--ant-border-radius-lg)" : `${token.borderRadiusLG}px`,
    page: token.colorBgLayout,
    surface: token.colorBgContainer,
    subtle: token.colorFillTertiary,
    border: token.colorBorderSecondary,
    text: token.colorText,
    muted: token.colorTextSecondary,
    accent: brand?.accent ?? token.colorPrimary,
    hover: token.colorFillSecondary,
    mask: token.colorBgMask,
    info: token.colorInfo,
    success: token.colorSuccess,
    warning: token.colorWarning,
    danger: brand?.danger ?? token.colorError,
  };
}
