import { FluentProvider } from "@fluentui/react-provider";
import {
  type BrandVariants,
  createDarkTheme,
  createLightTheme,
  type Theme,
  webDarkTheme,
  webLightTheme,
} from "@fluentui/react-theme";
import { createDOMRenderer, RendererProvider } from "@griffel/react";
import { type Brand, type Look, type Tokens, toneOf, useLook } from "ctxserve";
import type { ReactNode } from "react";

const stockThemes = { light: webLightTheme, dark: webDarkTheme };

/** Segoe UI may not be bundled. Open Sans is close to it. */
const stockFont = '"Open Sans Variable", sans-serif';

const smallText = {
  fontSizeBase200: "11px",
  fontSizeBase300: "12px",
  lineHeightBase300: "18px",
};

/** The lightness of each of a ramp's shades, from 10 to 160. */
const shades = [6, 12, 18, 24, 28, 32, 36, 42, 58, 74, 78, 82, 86, 88, 92, 96];

function brandedTheme(brand: Brand, dark: boolean): Theme {
  const tones = Object.fromEntries(shades.map((lightness, i) => [10 * (i + 1), toneOf(brand, lightness)]));
  const ramp = { ...tones, [dark ? 100 : 80]: brand.accent } as BrandVariants;
  const { radius } = brand;
  return {
    ...(dark ? createDarkTheme(ramp) : createLightTheme(ramp)),
    colorStatusDangerForeground3: brand.danger,
    borderRadiusSmall: `${Math.min(radius / 2, 4)}px`,
    borderRadiusMedium: `${radius}px`,
    borderRadiusLarge: `${radius + Math.min(radius / 2, 2)}px`,
    borderRadiusXLarge: `${radius + Math.min(radius, 4)}px`,
  };
}

// The provider writes its variables again whenever it gets another object, so each look keeps one.
const themes = new WeakMap<Look, Theme>();

function themeFor(look: Look): Theme {
  const { brand } = look;
  const theme = themes.get(look) ?? {
    ...(brand ? brandedTheme(brand, look.theme === "dark") : stockThemes[look.theme]),
    ...(look.scale === "small" && smallText),
    fontFamilyBase: brand?.font ?? stockFont,
  };
  themes.set(look, theme);
  return theme;
}

/** The style sheet has every rule already: see styles.tsx. */
const renderer = { ...createDOMRenderer(), insertCSSRules() {} };

/** Tabster would act on a Tab that the runtime has taken, and move the focus a second time. */
const leaveTabAlone = JSON.stringify({ focusable: { ignoreKeydown: { Tab: true } } });

export function Provider({ look, children }: { look: Look; children: ReactNode }) {
  return (
    <RendererProvider renderer={renderer}>
      <FluentProvider theme={themeFor(look)} dir={look.dir} data-tabster={leaveTabAlone}>
        {children}
      </FluentProvider>
    </RendererProvider>
  );
}

/** They are values rather than Fluent's variables, which only the provider's element and its portals have. */
export function useTokens(): Tokens {
  const look = useLook();
  const theme = themeFor(look);
  return {
    font: theme.fontFamilyBase,
    radius: theme.borderRadiusMedium,
    page: theme.colorNeutralBackground3,
    surface: theme.colorNeutralBackground1,
    subtle: look.theme === "dark" ? theme.colorNeutralBackground2 : theme.colorNeutralBackground3,
    border: look.theme === "dark" ? theme.colorNeutralStroke3 : theme.colorNeutralStroke2,
    text: theme.colorNeutralForeground1,
    muted: theme.colorNeutralForeground3,
    accent: theme.colorBrandForeground1,
    hover: theme.colorNeutralBackground1Hover,
    mask: theme.colorBackgroundOverlay,
    info: stockThemes[look.theme].colorBrandForeground1,
    success: theme.colorStatusSuccessForeground1,
    warning: theme.colorPaletteMarigoldBorder2,
    danger: theme.colorStatusDangerForeground3,
  };
}
