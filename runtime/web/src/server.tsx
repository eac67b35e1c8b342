// The entry point for goja.

import type { ReactElement } from "react";
import { renderToString } from "react-dom/server";
import { App, htmlAttrs } from "./app";
import type { Kit } from "./kit";
import { SceneStore } from "./store";
import type { View } from "./view";

export { renderToString };

export interface ServerHooks {
  /** For a library that writes styles as it renders. Use a fresh style cache on each call. */
  render?: (scene: ReactElement) => { body: string; head: string };
}

/** Hands the kit to the Go side. A plugin's src/server.tsx calls it once. */
export function serve(kit: Kit, hooks: ServerHooks = {}) {
  const { render = (scene) => ({ body: renderToString(scene), head: "" }) } = hooks;
  const ctxserve = {
    render(json: string) {
      const view: View = JSON.parse(json);
      const markup = render(<App kit={kit} view={view} store={new SceneStore(view, () => {})} generation={0} />);
      return JSON.stringify({ ...markup, attrs: htmlAttrs(kit, view.look) });
    },
  };
  Object.assign(globalThis, { ctxserve });
}
