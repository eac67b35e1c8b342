import createCache from "@emotion/cache";
import { CacheProvider } from "@emotion/react";
import { renderToString, serve } from "ctxserve/server";
import * as kit from "./kit";

serve(kit, {
  render(scene) {
    // With compat, emotion collects its rules in the cache rather than in the markup.
    const cache = Object.assign(createCache({ key: "css" }), { compat: true as const });
    const body = renderToString(<CacheProvider value={cache}>{scene}</CacheProvider>);
    const rules = Object.entries(cache.inserted).filter(([, css]) => typeof css === "string");
    const ids = rules.map(([id]) => id).join(" ");
    return { body, head: `<style data-emotion="css ${ids}">${rules.map(([, css]) => css).join("")}</style>` };
  },
});
