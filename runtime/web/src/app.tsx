import { type CSSProperties, useMemo } from "react";
import { type Kit, KitContext, sizesOf, useKit } from "./kit";
import { MenuLayer } from "./menu/layer";
import { type MenuStore, MenuStoreContext } from "./menu/store";
import { Stage } from "./scene/stage";
import type { Look, View } from "./view";

interface AppProps {
  kit: Kit;
  view: View;
  menus: MenuStore;
  /** Changes with the episode, so that no component's state outlives one. */
  generation: number;
}

export function App({ kit, view, menus, generation }: AppProps) {
  const context = useMemo(() => ({ kit, look: view.look }), [kit, view]);
  return (
    <KitContext value={context}>
      <kit.Provider look={view.look}>
        <MenuStoreContext value={menus}>
          <Root key={generation} view={view} />
        </MenuStoreContext>
      </kit.Provider>
    </KitContext>
  );
}

function Root({ view }: { view: View }) {
  const { font, gap, pad, line } = sizesOf(view.look);
  const values = { ...useKit().useTokens(), size: `${font}px`, gap: `${gap}px`, pad: `${pad}px`, line: `${line}px` };
  const style: CSSProperties = Object.fromEntries(Object.entries(values).map(([name, v]) => [`--ctx-${name}`, v]));
  return (
    <div className="ctx-root" style={style}>
      <Stage view={view} />
      <MenuLayer />
    </div>
  );
}

export function htmlAttrs(kit: Kit, look: Look): Record<string, string> {
  return { "data-theme": look.theme, ...kit.htmlAttrs?.(look) };
}
