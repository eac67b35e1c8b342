import createCache, { type EmotionCache } from "@emotion/cache";
import { CacheProvider } from "@emotion/react";
import { renderToString, serve } from "ctxserve/server";
import { createMirroringCache, MirroringCacheContext } from "./direction";
import * as kit from "./kit";

/** With compat, emotion collects its rules in the cache rather than in the markup. */
const collecting = (cache: EmotionCache) => Object.assign(cache, { compat: true as const });

function styleOf({ key, inserted }: EmotionCache): string {
  const rules = Object.entries(inserted).filter(([, css]) => typeof css === "string");
  if (rules.length === 0) return "";
  const ids = rules.map(([id]) => id).join(" ");
  return `<style data-emotion="${key} ${ids}">${rules.map(([, css]) => css).join("")}</style>`;
}

serve(kit, {
  render(scene) {
    const [plain, mirroring] = [collecting(createCache({ key: "css" })), collecting(createMirroringCache())];
    const body = renderToString(
      <CacheProvider value={plain}>
        <MirroringCacheContext value={mirroring}>{scene}</MirroringCacheContext>
      </CacheProvider>,
    );
    return { body, head: styleOf(plain) + styleOf(mirroring) };
  },
});
