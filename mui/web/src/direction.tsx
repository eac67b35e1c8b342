// MUI mirrors its styles with a Stylis plugin, so a right-to-left page has an Emotion cache of its own.

import createCache, { type EmotionCache } from "@emotion/cache";
import { CacheProvider } from "@emotion/react";
import rtlPlugin from "@mui/stylis-plugin-rtl";
import type { Look } from "ctxserve";
import { createContext, type ReactNode, use } from "react";

export const createMirroringCache = () => createCache({ key: "rtl", stylisPlugins: [rtlPlugin] });

/** The server gives each render a fresh cache. The browser keeps one. */
export const MirroringCacheContext = createContext<EmotionCache | null>(null);

let keptCache: EmotionCache | undefined;
function browserCache(): EmotionCache {
  keptCache ??= createMirroringCache();
  return keptCache;
}

export function Direction({ dir, children }: { dir: Look["dir"]; children: ReactNode }) {
  const serverCache = use(MirroringCacheContext);
  if (dir === "ltr") return children;
  return <CacheProvider value={serverCache ?? browserCache()}>{children}</CacheProvider>;
}
