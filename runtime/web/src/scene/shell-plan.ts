// Decides which of the shell's parts go where, for the screen's width. The
// frame's height is known only to the browser, so CSS hides what does not fit
// above and below it.

import type { Shell, Stat, View } from "../view";

export const edge = 12;
export const topBarHeight = 48;

const navWidth = 188;
const leastPanelWidth = 236;
const chartWidth = 120;
const narrowListWidth = 160;
const statWidth = 150;
const railWidth = 30;
const leastBarWidth = 60;
/** A frame of this width leaves the shell little but the navigation. */
const wideFrame = 900;

export type Panel = Shell["charts"][number] | Shell["lists"][number];

/** What goes to the left or right of the frame. */
export interface SidePlan {
  nav: boolean;
  underNav: Panel[];
  /** A strip of icons, for a space too narrow for a panel. */
  rail: boolean;
  stats: Stat[];
  columns: Panel[][];
}

/** What goes above or below the frame. */
export interface BandPlan {
  stats: Stat[];
  panels: Panel[];
  /** The figures show only where there is too little height for a panel. */
  statsStandIn?: boolean;
}

/** Returns the widths to the left and right of the frame. Behind a drawer or dialog, the shell has the whole screen. */
function freeWidths({ frame, look: { placement }, width: viewportWidth }: View): [number, number] {
  if (frame.kind !== "card") return [viewportWidth - edge, 0];
  const free = viewportWidth - frame.width;
  let left = free / 2 + (placement === "off_center" ? 0.18 * viewportWidth : 0);
  if (placement.endsWith("left")) left = edge;
  if (placement.endsWith("right")) left = free - edge;
  left = Math.max(edge, Math.min(left + (frame.nudge?.[0] ?? 0), free - edge));
  return [left, free - left];
}

/** Hands out each of the shell's panels and figures once. */
class Supply {
  private readonly lists: Panel[];
  private readonly charts: Panel[];
  private readonly unusedStats: Stat[];
  private handedOut = 0;

  /** chartEvery is the share of charts among panels: one in that many. */
  constructor(
    shell: Shell,
    private readonly chartEvery: number,
  ) {
    this.lists = [...shell.lists];
    this.charts = [...shell.charts];
    this.unusedStats = [...shell.stats];
  }

  panels(count: number): Panel[] {
    return Array.from({ length: count }).flatMap(() => {
      const wantsChart = this.handedOut % this.chartEvery === 1;
      this.handedOut++;
      const [first, second] = wantsChart ? [this.charts, this.lists] : [this.lists, this.charts];
      return first.shift() ?? second.shift() ?? [];
    });
  }

  /** Charts alone fit any width. */
  narrowPanels(): Panel[] {
    return this.charts.splice(0);
  }

  /** One figure alone makes no strip. */
  stats(count: number): Stat[] {
    return Math.min(count, this.unusedStats.length) > 1 ? this.unusedStats.splice(0, count) : [];
  }
}

/**
 * Low clutter has the top bar and navigation. Medium adds a few large panels,
 * and high divides the same space among many small ones, with strips of figures.
 */
export function planShell(view: View) {
  const { frame } = view;
  const { clutter, placement } = view.look;
  // On a wider screen the panels grow, since the shell has no more of them.
  const panelWidth = leastPanelWidth * Math.max(1, view.width / 1280);
  const overlay = frame.kind !== "card";
  const dense = clutter === "high";
  const busy = dense || clutter === "medium";
  const fitsBar = !placement.startsWith("top") || Math.max(...freeWidths(view)) >= leastBarWidth + 2 * edge;
  // An overlay always has a page behind it.
  const topBar = overlay || (clutter !== "none" && fitsBar);
  const supply = new Supply(view.shell, dense ? 3 : 2);

  const widths = freeWidths(view).map((width) => width - 2 * edge);
  const navSide = topBar ? widths.findIndex((width) => width >= navWidth) : -1;
  const rooms = widths.map((width, i) => (i === navSide ? width - navWidth - edge : width));
  const sides = rooms.map((room, i): SidePlan => {
    const side: SidePlan = { nav: i === navSide, underNav: [], rail: false, stats: [], columns: [] };
    if (!busy && !overlay) return side;
    const fitting = Math.min(3, Math.floor((room + edge + 40) / (panelWidth + edge)));
    if (fitting > 0) {
      side.columns = Array.from({ length: dense ? fitting : Math.ceil(fitting / 2) }, () => supply.panels(1));
    } else {
      const charts = room >= chartWidth ? supply.narrowPanels() : [];
      const takesLists = dense && frame.width >= wideFrame && !side.nav && room >= narrowListWidth;
      if (charts.length > 0) side.columns = [charts];
      else if (takesLists) side.columns = [supply.panels(2)];
      else side.rail = !side.nav && room >= railWidth;
    }
    if (dense && fitting > 1) side.stats = supply.stats(fitting + 1);
    return side;
  });

  const hasStats = dense || placement === "off_center" || placement === "center";
  const statCount = hasStats ? Math.min(placement === "center" ? 2 : 4, Math.floor(frame.width / statWidth)) : 0;
  const panelCount = dense && frame.width >= 2 * leastPanelWidth + edge ? 2 : 1;
  const band = (stats: number, panels: number): BandPlan => ({
    stats: supply.stats(stats),
    panels: supply.panels(panels),
  });

  const atBottom = placement.startsWith("bottom");
  // In a drawer, the band above fills the gap over a body that sits at the bottom.
  const hasRoomAbove = overlay ? frame.kind === "drawer" && atBottom : !placement.startsWith("top");
  const hasRoomBelow = !overlay && !atBottom;
  // An off-centre frame sits high, and leaves room above it for figures alone.
  const above = busy && hasRoomAbove ? band(statCount, placement === "off_center" ? 0 : panelCount) : band(0, 0);
  const below = busy && hasRoomBelow ? band(statCount, panelCount) : band(0, 0);
  for (const each of [above, below]) {
    if (overlay || each.stats.length > 0 || each.panels.length === 0) continue;
    // With so little height below an off-centre frame, there is none for the figures above it.
    each.stats =
      placement === "off_center" ? above.stats : supply.stats(Math.min(4, Math.floor(frame.width / statWidth)));
    each.statsStandIn = true;
  }
  // Below the fold, in a page that scrolls.
  const fold = band(0, frame.page_scroll ? 2 : 0);

  // The panels that are left lengthen the columns, a row at a time.
  const wideColumns = sides.flatMap((side, i) => ((rooms[i] ?? 0) >= panelWidth - 40 ? side.columns : []));
  const addRow = () => {
    for (const column of wideColumns) column.push(...supply.panels(1));
  };
  if (busy) addRow();
  if (dense) addRow();
  const withNav = sides[navSide];
  if (dense && frame.width >= wideFrame && withNav?.columns.length === 0) withNav.underNav = supply.panels(2);

  const [left, right] = sides as [SidePlan, SidePlan];
  return { topBar, left, right, above, below, fold };
}
