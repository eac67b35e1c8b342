// Where a menu opens, in CSS pixels from the corner of the viewport.

export interface Point {
  x: number;
  y: number;
}

/** A menu opens below its anchor, with their left edges in line. The anchor of a pointer has no size. */
export interface Anchor extends Point {
  width: number;
  height: number;
}

export const anchorAt = (x: number, y: number): Anchor => ({ x, y, width: 0, height: 0 });

/** Where the top left corner of a menu goes, if there is room. */
export const cornerBelow = ({ x, y, height }: Anchor): Point => ({ x, y: y + height });
