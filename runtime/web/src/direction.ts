// A page whose language runs from right to left is the mirror image of its scene.

import type { Look } from "./view";

export type Dir = Look["dir"];
export type Side = "left" | "right";

/** Swaps left and right in a right-to-left page. Every side that a kit is given has been through this once already. */
export function mirrored(side: Side, dir: Dir): Side {
  if (dir === "ltr") return side;
  return side === "left" ? "right" : "left";
}

/** The arrows that lead along a line of text, and so into a submenu, and back. */
export const arrowKeys = (dir: Dir) =>
  dir === "rtl" ? { forward: "ArrowLeft", back: "ArrowRight" } : { forward: "ArrowRight", back: "ArrowLeft" };
