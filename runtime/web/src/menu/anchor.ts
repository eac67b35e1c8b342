// Where a menu opens, in CSS pixels from the corner of the viewport.

import type { Dir } from "../direction";

export interface Point {
  x: number;
  y: number;
}

/** A menu opens below its anchor, with their leading edges in line. The anchor of a pointer has no size. */
export interface Anchor extends Point {
  width: number;
  height: number;
}

export const anchorAt = (x: number, y: number): Anchor => ({ x, y, width: 0, height: 0 });

/** Where the top corner at which a menu's lines begin goes, if there is room. */
export function cornerBelow({ x, y, width, height }: Anchor, dir: Dir): Point {
  return { x: dir === "rtl" ? x + width : x, y: y + height };
}
