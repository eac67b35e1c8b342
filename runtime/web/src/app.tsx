import { type ComponentType, type CSSProperties, useMemo } from "react";
import { brandAttrs } from "./brand";
import { fallbacks } from "./fallbacks";
import { type Kit, KitContext, sizesOf, useKit, withFallbacks } from "./kit";
import { WithModal } from "./modal";
import { Screen } from "./scene/screen";
import { type SceneStore, StoreContext } from "./store";
import { Toast } from "./toast";
import type { Look, View } from "./view";

interface AppProps {
  kit: Kit;
  view: View;
  store: SceneStore;
  /** Changes with the episode, so that no component's state outlives one. */
  generation: number;
  /** Draws the open menu. The server has none to draw. */
  Menu?: ComponentType;
  /** Whether the episode asks for toasts. A scene with Undo always has them. */
  toasts?: boolean;
}

export function App({ kit, view, store, generation, Menu = () => null, toasts = false }: AppProps) {
  const context = useMemo(
    () => ({ kit: withFallbacks(kit, fallbacks), look: view.look, words: view.words }),
    [kit, view],
  );
  return (
    <KitContext value={context}>
      <kit.Provider look={view.look}>
        <StoreContext value={store}>
          <Root key={generation} view={view} Menu={Menu} toasts={toasts} />
        </StoreContext>
      </kit.Provider>
    </KitContext>
  );
}

function Root({ view, Menu, toasts }: { view: View; Menu: ComponentType; toasts: boolean }) {
  const { font, gap, pad, line } = sizesOf(view.look);
  const values = { ...useKit().useTokens(), size: `${font}px`, gap: `${gap}px`, pad: `${pad}px`, line: `${line}px` };
  const style: CSSProperties = Object.fromEntries(Object.entries(values).map(([name, v]) => [`--ctx-${name}`, v]));
  return (
    <div className="ctx-root" style={style}>
      <WithModal>
        <Screen view={view} />
        <Toast ofEachChoice={toasts} />
      </WithModal>
      <Menu />
    </div>
  );
}

export function htmlAttrs(kit: Kit, look: Look): Record<string, string> {
  const language = { lang: look.lang, ...(look.dir === "rtl" && { dir: "rtl" }) };
  return { ...language, "data-theme": look.theme, ...brandAttrs(look), ...kit.htmlAttrs?.(look) };
}
