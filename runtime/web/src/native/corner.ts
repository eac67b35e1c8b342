// Where a library is told to open its popup. It knows only a point, so as it flipped or shifted a menu that had no room
// below its button, it would cover the button, and a second click there would choose an item.

import type { Dir } from "../direction";
import type { MenuLayer } from "../layers";
import { cornerBelow, type Point } from "../menu/anchor";
import { panelWidth } from "../menu/sides";

export interface Corner {
  at: Point;
  leftward: boolean;
}

/** No library needs more for a row beyond the look's line, or for its padding, its offset and the viewport's margin. */
const rowChrome = 4;
const panelChrome = 48;
/** MUI keeps the furthest from the viewport's edge. */
const edge = 16;
const gap = 4;

/** A menu that may not fit below its button opens beside it. It is not drawn yet, so its size is a generous guess. */
export function cornerOf({ anchor, levels: [root], maxRows, reasons }: MenuLayer, dir: Dir): Corner {
  const below = { at: cornerBelow(anchor, dir), leftward: dir === "rtl" };
  const scene = document.querySelector("main .ctx-root");
  if (anchor.height === 0 || !root || !scene) return below;
  const style = getComputedStyle(scene);
  const pixels = (name: string) => Number.parseFloat(style.getPropertyValue(name));
  const { clientWidth, clientHeight } = document.documentElement;
  const rows = root.rows.filter((row) => row.type !== "divider").length;
  const lines = Math.min(rows, maxRows || rows) + (root.rows.length - rows) / 4 + (maxRows ? 0.5 : 0);
  if (below.at.y + lines * (pixels("--ctx-line") + rowChrome) + panelChrome <= clientHeight) return below;

  const items = root.rows.flatMap((row) => ("item" in row ? [row.item] : []));
  const [left, right] = [anchor.x - gap, anchor.x + anchor.width + gap];
  const room = panelWidth(items, pixels("--ctx-size"), reasons) + edge;
  const leftward = dir === "rtl" ? left >= room : right + room > clientWidth;
  return { at: { x: leftward ? left : right, y: anchor.y + anchor.height / 2 }, leftward };
}
