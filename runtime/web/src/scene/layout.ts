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

  const band = (wanted: boolean, withPanels = true): BandPlan => {
    const count = wanted ? Math.min(stats.length, Math.floor(frame.width / 150)) : 0;
    return {
      stats: count > 1 ? stats.splice(0, count) : [],
      panels: wanted && withPanels ? panels.splice(0, frame.width >= 2 * panelWidth + edge ? 2 : 1) : [],
    };
  };
  const { placement } = look;
  const busy = level >= 2;
  // In a drawer, the band above fills the gap over a body that sits at the bottom.
  const above = overlay
    ? band(busy && frame.kind === "drawer" && placement.startsWith("bottom"))
    : band(busy && !placement.startsWith("top"), placement !== "off_center");

  const sides = rooms.map((room, i): SidePlan => {
    const side: SidePlan = { nav: i === navSide, stats: [], columns: [] };
    if (!busy && !overlay) return side;
    const count = columnCounts[i] ?? 0;
    if (count > 0) side.columns = Array.from({ length: count }, () => panels.splice(0, 1));
    if (count > 1 && stats.length > 1) side.stats = stats.splice(0, count + 1);
    if (count < 1 && room >= statWidth && stats.length > 1) side.narrow = stats.splice(0);
    else if (count < 1 && room >= railWidth && !side.nav) side.narrow = "rail";
    return side;
  });

  const fold = { stats: [], panels: frame.page_scroll ? panels.splice(-2) : [] };
  const below = band(busy && !overlay && !placement.startsWith("bottom"));
  const columns = sides.flatMap((side) => side.columns);
  for (let row = 1; row < level; row++) for (const column of columns) column.push(...panels.splice(0, 1));

  const [left, right] = sides as [SidePlan, SidePlan];
  return { topBar: level >= 1, left, right, above, below, fold };
}
