// Decides which of the shell's parts go where, for the screen's width. The
// frame's height is known only to the browser, so CSS hides what does not fit
// above and below it.

import type { Shell, Stat, View } from "../view";
import { edge, freeWidths } from "./placement";

const navWidth = 188;
const leastPanelWidth = 236;
/** How much narrower than its usual width a panel may be. */
const panelSqueeze = 40;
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
  stats: Stat[];
  columns: Panel[][];
  /** Panels for a side that has no column. They go under its navigation, if it has that. */
  spare: Panel[];
  /** A strip of icons, for a side that has nothing else. */
  rail: boolean;
}

/** What goes above or below the frame. */
export interface BandPlan {
  stats: Stat[];
  panels: Panel[];
  /** The figures show only where there is too little height for a panel. */
  statsStandIn?: boolean;
}

export interface ShellPlan {
  topBar: boolean;
  left: SidePlan;
  right: SidePlan;
  above: BandPlan;
  below: BandPlan;
  /** Below the fold, in a page that scrolls. */
  fold: BandPlan;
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
export function planShell(view: View): ShellPlan {
  const { frame } = view;
  const { clutter, placement } = view.look;
  // On a wider screen the panels grow, since the shell has no more of them.
  const panelWidth = leastPanelWidth * Math.max(1, view.width / 1280);
  const overlay = frame.kind !== "card";
  const dense = clutter === "high";
  const busy = dense || clutter === "medium";
  const supply = new Supply(view.shell, dense ? 3 : 2);

  const widths = freeWidths(view).map((width) => width - 2 * edge);
  const fitsBar = !placement.startsWith("top") || Math.max(...widths) >= leastBarWidth;
  // An overlay always has a page behind it.
  const topBar = overlay || (clutter !== "none" && fitsBar);
  const navSide = topBar ? widths.findIndex((width) => width >= navWidth) : -1;
  const hasPanels = busy || overlay;
  // High clutter has to fill half the screen, so beside a wide frame it leaves no side without panels.
  const fillsSpareRoom = dense && frame.width >= wideFrame;

  const sides = widths.map((width, i) => {
    const nav = i === navSide;
    const room = nav ? width - navWidth - edge : width;
    const fitting = Math.min(3, Math.floor((room + edge + panelSqueeze) / (panelWidth + edge)));
    const columns = hasPanels ? startColumns(supply, room, fitting, dense) : [];
    const stats = dense && fitting > 1 ? supply.stats(fitting + 1) : [];
    const needsSpare = fillsSpareRoom && columns.length === 0 && width >= narrowListWidth;
    // Navigation fills a part of its side, so that side can wait for what the bands leave.
    const spare = needsSpare && !nav ? supply.panels(2) : [];
    const rail = hasPanels && !nav && columns.length + spare.length === 0 && width >= railWidth;
    return { fitting, needsSpare, plan: { nav, stats, columns, spare, rail } };
  });
  const { above, below } = busy ? planBands(view, supply) : { above: emptyBand, below: emptyBand };
  const fold = { stats: [], panels: supply.panels(frame.page_scroll ? 2 : 0) };

  // The panels that are left lengthen the columns, a row at a time.
  const wideColumns = sides.flatMap(({ fitting, plan }) => (fitting > 0 ? plan.columns : []));
  const addRow = () => {
    for (const column of wideColumns) column.push(...supply.panels(1));
  };
  if (busy) addRow();
  if (dense) addRow();

  const withNav = sides[navSide];
  if (withNav?.needsSpare) withNav.plan.spare = supply.panels(2);

  const [left, right] = sides.map(({ plan }) => plan) as [SidePlan, SidePlan];
  return { topBar, left, right, above, below, fold };
}

/** Gives each of a side's columns its first panel. Where no panel fits, the charts may still make one column. */
function startColumns(supply: Supply, room: number, fitting: number, dense: boolean): Panel[][] {
  if (fitting > 0) return Array.from({ length: dense ? fitting : Math.ceil(fitting / 2) }, () => supply.panels(1));
  const charts = room >= chartWidth ? supply.narrowPanels() : [];
  return charts.length > 0 ? [charts] : [];
}

const emptyBand: BandPlan = { stats: [], panels: [] };

function planBands({ frame, look: { clutter, placement } }: View, supply: Supply) {
  const overlay = frame.kind !== "card";
  const dense = clutter === "high";
  const isOffCenter = placement === "off_center";
  const fittingStats = Math.min(4, Math.floor(frame.width / statWidth));
  let statCount = dense || isOffCenter ? fittingStats : 0;
  if (placement === "center") statCount = Math.min(2, fittingStats);
  const panelCount = dense && frame.width >= 2 * leastPanelWidth + edge ? 2 : 1;
  const band = (panels: number): BandPlan => ({ stats: supply.stats(statCount), panels: supply.panels(panels) });

  const atBottom = placement.startsWith("bottom");
  // In a drawer, the band above fills the gap over a body that sits at the bottom.
  if (overlay) return { above: frame.kind === "drawer" && atBottom ? band(panelCount) : emptyBand, below: emptyBand };
  // An off-centre frame sits high, and leaves room above it for figures alone.
  const above = placement.startsWith("top") ? emptyBand : band(isOffCenter ? 0 : panelCount);
  const below = atBottom ? emptyBand : band(panelCount);

  const withStandIn = (plan: BandPlan): BandPlan => {
    if (plan.stats.length > 0 || plan.panels.length === 0) return plan;
    // With so little height below an off-centre frame, there is none for the figures above it.
    return { ...plan, stats: isOffCenter ? above.stats : supply.stats(fittingStats), statsStandIn: true };
  };
  return { above: withStandIn(above), below: withStandIn(below) };
}
