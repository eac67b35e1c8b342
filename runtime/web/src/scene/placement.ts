// Where the frame goes in the viewport, and what room that leaves.
// Left and right are the scene's: in a right-to-left page, the browser lays each row out the other way round.

import type { CSSProperties } from "react";
import type { View } from "../view";

/** The least distance from the frame to the screen's edge, and the gap between the shell's parts. */
export const edge = 12;
const topBarHeight = 48;

/** How far an off-centre frame is from the middle, in per cent of the viewport. */
const offCenter = { x: 18, y: -10 };

type Alignment = "start" | "middle" | "end";

/** Reads one axis of a placement such as "top_left", given the words for that axis's two ends. */
function alignmentOf(placement: string, start: string, end: string): Alignment {
  if (placement.includes(start)) return "start";
  return placement.includes(end) ? "end" : "middle";
}

/**
 * Sizes the spaces before and after the frame on one axis. In the middle they share what is left equally,
 * so giving one of them twice the offset to start with moves the frame by the offset.
 */
function spacesAround(alignment: Alignment, percent: number, nudge: number): [CSSProperties, CSSProperties] {
  const fixed = (size: number): CSSProperties => ({ flex: `0 0 ${size}px` });
  const elastic = (sign: number): CSSProperties => ({
    flex: `1 1 max(0px, ${2 * sign * percent}% + ${2 * sign * nudge}px)`,
  });
  if (alignment === "start") return [fixed(edge + Math.max(nudge, 0)), { flex: 1 }];
  if (alignment === "end") return [{ flex: 1 }, fixed(edge + Math.max(-nudge, 0))];
  return [elastic(1), elastic(-1)];
}

/** Returns the styles of the four spaces around the frame, and the height that the frame cannot use. */
export function placementOf({ look: { placement }, frame }: View) {
  const [dx = 0, dy = 0] = frame.nudge ?? [];
  const shift = placement === "off_center" ? offCenter : { x: 0, y: 0 };
  const vertical = alignmentOf(placement, "top", "bottom");
  const [left, right] = spacesAround(alignmentOf(placement, "left", "right"), shift.x, dx);
  const [above, below] = spacesAround(vertical, shift.y, dy);
  const leastAbove = vertical === "start" ? edge : topBarHeight + edge;
  // A frame in a corner is nudged away from its edge, which leaves it that much less height.
  let nudged = 0;
  if (vertical === "start") nudged = Math.max(dy, 0);
  if (vertical === "end") nudged = Math.max(-dy, 0);
  return { left, right, below, above: { ...above, minHeight: leastAbove }, reserved: leastAbove + nudged + edge };
}

/** Returns the widths to the left and right of the frame. Behind a drawer or dialog, the shell has the whole screen. */
export function freeWidths({ frame, look: { placement }, width: viewportWidth }: View): [number, number] {
  if (frame.kind !== "card") return [viewportWidth - edge, 0];
  const free = viewportWidth - frame.width;
  let left = free / 2 + (placement === "off_center" ? (offCenter.x / 100) * viewportWidth : 0);
  if (placement.endsWith("left")) left = edge;
  if (placement.endsWith("right")) left = free - edge;
  left = Math.max(edge, Math.min(left + (frame.nudge?.[0] ?? 0), free - edge));
  return [left, free - left];
}

/** A drawer keeps to its side, so placement only aligns its body. */
export function drawerBodyStyle({ look: { placement }, frame }: View): CSSProperties {
  const dy = frame.nudge?.[1] ?? 0;
  if (placement.startsWith("bottom")) return { marginTop: "auto", marginBottom: Math.max(-dy, 0) };
  if (placement !== "center") return { marginTop: Math.max(dy, 0) };
  return { marginBlock: "auto", paddingTop: Math.max(2 * dy, 0), paddingBottom: Math.max(-2 * dy, 0) };
}
