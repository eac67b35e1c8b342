import { createCache, extractStyle, StyleProvider } from "@ant-design/cssinjs";
import { ConfigProvider } from "antd";
import useAlertStyle from "antd/es/alert/style";
import useAvatarStyle from "antd/es/avatar/style";
import useButtonStyle from "antd/es/button/style";
import useCardStyle from "antd/es/card/style";
import useDrawerStyle from "antd/es/drawer/style";
import useDropdownStyle from "antd/es/dropdown/style";
import useMenuStyle from "antd/es/menu/style";
import useModalStyle from "antd/es/modal/style";
import useSliderStyle from "antd/es/slider/style";
import useSwitchStyle from "antd/es/switch/style";
import useTableStyle from "antd/es/table/style";
import useTagStyle from "antd/es/tag/style";
import useTreeStyle from "antd/es/tree/style";
import { renderToString, serve } from "ctxserve/server";
import type { ReactElement } from "react";
import { kit } from "./kit";
import { PresetTags } from "./widgets";

function withStyles(element: ReactElement) {
  const cache = createCache();
  return { cache, body: renderToString(<StyleProvider cache={cache}>{element}</StyleProvider>) };
}

/** Asks for the rules of each component that the kit uses. */
function Specimen() {
  useAlertStyle("ant-alert");
  useAvatarStyle("ant-avatar");
  useButtonStyle("ant-btn");
  useCardStyle("ant-card");
  useDrawerStyle("ant-drawer");
  useDropdownStyle("ant-dropdown");
  useMenuStyle("ant-menu");
  useModalStyle("ant-modal");
  useSliderStyle("ant-slider");
  useSwitchStyle("ant-switch");
  useTableStyle("ant-table");
  useTagStyle("ant-tag");
  useTreeStyle("ant-tree");
  return <PresetTags />;
}

// Pages run with zeroRuntime: the rules are in the style sheet, and a render writes only variables.
serve(kit, {
  render(scene) {
    const { cache, body } = withStyles(scene);
    return { body, head: extractStyle(cache) };
  },
  staticCss() {
    const specimen = (
      <ConfigProvider theme={{ hashed: false }}>
        <Specimen />
      </ConfigProvider>
    );
    return extractStyle(withStyles(specimen).cache, { plain: true, types: "style" });
  },
});
