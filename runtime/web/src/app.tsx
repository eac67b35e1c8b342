import { type ComponentType, type CSSProperties, useMemo } from "react";
import { type Kit, KitContext, sizesOf, useKit } from "./kit";

import { type MenuStore, MenuStoreContext } from "./menu/store";
import { Stage } from "./scene/stage";
import type { Look, View } from "./view";

interface AppProps {
  kit: Kit;
  view: View;
  menus: MenuStore;
  /** Changes with the episode, so that no component's state outlives one. */
  generation: number;
  /** Draws the open menu. The server has none to draw. */
  Layer?: ComponentType;
}

export function App({ kit, view, menus, generation, Layer = () => null }: AppProps) {
  const context = useMemo(() => ({ kit, look: view.look }), [kit, view]);
  return (
    <KitContext value={context}>
      <kit.Provider look={view.look}>
        <MenuStoreContext value={menus}>
          <Root key={generation} view={view} Layer={Layer} />
        </MenuStoreContext>
      </kit.Provider>
    </KitContext>
  );
}

function Root({ view, Layer }: { view: View; Layer: ComponentType }) {
  const { font, gap, pad, line } = sizesOf(view.look);
  const values = { ...useKit().useTokens(), size: `${font}px`, gap: `${gap}px`, pad: `${pad}px`, line: `${line}px` };
  const style: CSSProperties = Object.fromEntries(Object.entries(values).map(([name, v]) => [`--ctx-${name}`, v]));
  return (
    <div className="ctx-root" style={style}>
      <Stage view={view} />
      <Layer />
    </div>
  );
}

export function htmlAttrs(kit: Kit, look: Look): Record<string, string> {
  return { "data-theme": look.theme, ...kit.htmlAttrs?.(look) };
}
