// Runs antd's style engine once, while bundling. Pages then run without it: see overrides.

import { createCache, extractStyle, StyleProvider } from "@ant-design/cssinjs";
import { ConfigProvider, Tag, type ThemeConfig } from "antd";
import useAlertStyle from "antd/es/alert/style";
import useAvatarStyle from "antd/es/avatar/style";
import useButtonStyle from "antd/es/button/style";
import useCardStyle from "antd/es/card/style";
import useCheckboxStyle from "antd/es/checkbox/style";
import useDescriptionsStyle from "antd/es/descriptions/style";
import useDrawerStyle from "antd/es/drawer/style";
import useDropdownStyle from "antd/es/dropdown/style";
import { useSharedStyle as useInputStyle } from "antd/es/input/style";
import useMenuStyle from "antd/es/menu/style";
import useModalStyle from "antd/es/modal/style";
import useSliderStyle from "antd/es/slider/style";
import useSwitchStyle from "antd/es/switch/style";
import useTableStyle from "antd/es/table/style";
import useTagStyle from "antd/es/tag/style";
import useTreeStyle from "antd/es/tree/style";
import { renderToString } from "ctxserve/server";
import { brandTheme } from "./brand";
import { type ThemeLook, themeLooks, themeName, themeOf } from "./looks";

/** Asks for the rules of each component that the kit uses. */
function UsedComponents() {
  useAlertStyle("ant-alert");
  useAvatarStyle("ant-avatar");
  useButtonStyle("ant-btn");
  useCardStyle("ant-card");
  useCheckboxStyle("ant-checkbox");
  useDescriptionsStyle("ant-descriptions");
  useDrawerStyle("ant-drawer");
  useDropdownStyle("ant-dropdown");
  useInputStyle("ant-input");
  useMenuStyle("ant-menu");
  useModalStyle("ant-modal");
  useSliderStyle("ant-slider");
  useSwitchStyle("ant-switch");
  useTableStyle("ant-table");
  useTagStyle("ant-tag");
  useTreeStyle("ant-tree");
  // A tag's status colours have rules of their own, which only rendering one brings in.
  return <Tag color="success" />;
}

function extract(theme: ThemeConfig, types: ("style" | "token" | "cssVar")[]) {
  const cache = createCache();
  renderToString(
    <StyleProvider cache={cache}>
      <ConfigProvider theme={{ ...theme, hashed: false }}>
        <UsedComponents />
      </ConfigProvider>
    </StyleProvider>,
  );
  return extractStyle(cache, { plain: true, types });
}

/** antd would declare a look's variables again on each component, which is slow to style. Once is enough. */
function declarations(theme: ThemeConfig, key: string) {
  const declared = extract({ ...theme, zeroRuntime: true, cssVar: { key } }, ["token", "cssVar"]);
  return [...new Set(declared.match(/--ant-[^;]+;/g))];
}

function variables(look: ThemeLook) {
  const key = themeName(look);
  return `[data-ant-theme="${key}"]{${declarations(themeOf(look), key).join("")}}`;
}

/** Those that follow from a brand, which go over any look's. */
function brandVariables() {
  const ofBrand = declarations(brandTheme, "brand").filter((declaration) => declaration.includes("var("));
  return `[data-brand]{${ofBrand.join("")}}`;
}

export function css() {
  return extract({}, ["style"]) + themeLooks.map(variables).join("") + brandVariables();
}
