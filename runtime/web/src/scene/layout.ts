// Decides which of the shell's parts go where, for the 1280x720 viewport. The
// frame's height is known only to the browser, so CSS hides what does not fit
// above and below it.

import type { Shell, Stat, View } from "../view";

export const edge = 12;
export const topBarHeight = 48;
const viewportWidth = 1280;
const navWidth = 188;
const panelWidth = 236;
const statWidth = 128;
const railWidth = 44;

export type Panel = Shell["charts"][number] | Shell["lists"][number];

export interface SidePlan {
  nav: boolean;
  /** What stands in a space too narrow for a panel. */
  narrow?: "rail" | Stat[];
  stats: Stat[];
  columns: Panel[][];
  /** Whether the panels stretch to the foot of the page. */
  fill: boolean;
}

export interface BandPlan {
  stats: Stat[];
  panels: Panel[];
}

function freeWidths({ frame, look: { placement } }: View): [number, number] {
  if (frame.kind !== "card") return [viewportWidth - edge, 0];
  const free = viewportWidth - frame.width;
  let left = free / 2 + (placement === "off_center" ? 0.18 * viewportWidth : 0);
  if (placement.endsWith("left")) left = edge;
  if (placement.endsWith("right")) left = free - edge;
  left = Math.max(edge, Math.min(left + (frame.nudge?.[0] ?? 0), free - edge));
  return [left, free - left];
}

/** Deals lists and charts in turn, so that neighbours differ. */
function deck({ lists, charts }: Shell): Panel[] {
  return lists.flatMap((list, i): Panel[] => {
    const chart = i % 2 === 0 ? charts[i / 2] : undefined;
    return chart ? [list, chart] : [list];
  });
}

export function planShell(view: View) {
  const { frame, look } = view;
  const overlay = frame.kind !== "card";
  // An overlay always has a page behind it.
  const level = Math.max(["none", "low", "medium", "high"].indexOf(look.clutter), overlay ? 1 : 0);
  const panels = deck(view.shell);
  const stats = [...view.shell.stats];
  const widths = freeWidths(view).map((width) => width - 2 * edge);
  const navSide = level >= 1 ? widths.findIndex((width) => width >= navWidth) : -1;
  const rooms = widths.map((width, i) => (i === navSide ? width - navWidth - edge : width));
  const columnCounts = rooms.map((room) => Math.min(3, Math.floor((room + edge + 40) / (panelWidth + edge))));

  const sides = rooms.map((room, i): SidePlan => {
    const side: SidePlan = { nav: i === navSide, stats: [], columns: [], fill: level === 3 || overlay };
    if (level < 2 && !overlay) return side;
    const count = columnCounts[i] ?? 0;
    if (count > 0) side.columns = Array.from({ length: count }, () => panels.splice(0, 1));
    if (count > 1) side.stats = stats.splice(0, count + 1);
    if (count < 1 && room >= statWidth) side.narrow = stats.splice(0);
    else if (count < 1 && room >= railWidth && !side.nav) side.narrow = "rail";
    return side;
  });

  const band = (wanted: boolean, width: number): BandPlan => ({
    stats: wanted ? stats.splice(0, Math.floor(width / 150)) : [],
    panels: wanted ? panels.splice(0, width >= 2 * panelWidth + edge ? 2 : 1) : [],
  });
  const { placement } = look;
  const fold = { stats: [], panels: frame.page_scroll ? panels.splice(-2) : [] };
  const below = band(!overlay && !placement.startsWith("bottom") && level >= 2, frame.width);
  const above = band(!overlay && !placement.startsWith("top") && placement !== "off_center" && level >= 2, frame.width);
  const columns = sides.flatMap((side) => side.columns);
  for (let row = 1; row < level; row++) for (const column of columns) column.push(...panels.splice(0, 1));

  const [left, right] = sides as [SidePlan, SidePlan];
  return { topBar: level >= 1, left, right, above, below, fold };
}
