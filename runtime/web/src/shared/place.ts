// Puts each level of a menu on screen, clear of the levels above it.

import type { Dir, Side } from "../direction";
import type { MenuLayer } from "../layers";
import type { Anchor, Point } from "../menu/anchor";
import { viewportMargin as margin, sideWithRoom, widthOfSubmenus } from "../menu/sides";

/** Keeps the pointer off the menu that it has just opened. */
const anchorGap = 2;

/** Moves a span of that size the least that keeps it inside the room. */
const clamp = (start: number, size: number, room: number) => Math.max(margin, Math.min(start, room - margin - size));

/** Places the panels, outermost first. Calling it again moves only what no longer fits. */
export function placeMenu(menu: MenuLayer, [root, ...submenus]: HTMLElement[], dir: Dir) {
  if (!root) return;
  capRows(root, menu.maxRows);
  root.style.maxHeight = "";
  moveTo(root, rootCorner(root, menu.anchor, dir), "right");

  let parent = root;
  let side: Side | undefined;
  for (const panel of submenus) {
    panel.style.maxHeight = "";
    side ??= sideOfSubmenus(menu, root, panel, dir);
    moveTo(panel, submenuCorner(panel, parent, side), side);
    parent = panel;
  }
}

/** Rounds to whole pixels, away from the parent panel, and keeps the panel on screen. */
function moveTo(panel: HTMLElement, { x, y }: Point, side: Side) {
  const { clientWidth, clientHeight } = document.documentElement;
  const { width, height } = panel.getBoundingClientRect();
  const left = side === "left" ? Math.floor(x) : Math.ceil(x);
  panel.style.left = `${Math.floor(clamp(left, width, clientWidth))}px`;
  panel.style.top = `${Math.floor(clamp(y, height, clientHeight))}px`;
}

/**
 * The root opens below its anchor and the way that the page reads, and flips on each axis where only the other way fits.
 * It flips only once, so that a footer that appears later does not throw the menu to the other side.
 */
function rootCorner(panel: HTMLElement, anchor: Anchor, dir: Dir): Point {
  if (panel.style.top) return { x: Number.parseFloat(panel.style.left), y: Number.parseFloat(panel.style.top) };
  const { clientWidth, clientHeight } = document.documentElement;
  const { width, height } = panel.getBoundingClientRect();
  const y = startOnAxis(anchor.y + anchor.height, anchor.y, height, clientHeight);
  // With room neither below nor above a button, it goes beside it rather than over it.
  const isShifted = y + height > clientHeight - margin;
  // These are measured from the edge at which the page's lines begin.
  const near = dir === "rtl" ? clientWidth - anchor.x - anchor.width : anchor.x;
  const far = near + anchor.width;
  const start = isShifted ? startOnAxis(far, near, width, clientWidth) : startOnAxis(near, far, width, clientWidth);
  return { x: dir === "rtl" ? clientWidth - start - width : start, y };
}

/** A span starts just after from, or else ends just before flippedTo. */
function startOnAxis(from: number, flippedTo: number, size: number, room: number): number {
  const usual = from + anchorGap;
  const flipped = flippedTo - anchorGap - size;
  return usual + size > room - margin && flipped >= margin ? flipped : usual;
}

function sideOfSubmenus(
  { levels: [level], reasons }: MenuLayer,
  root: HTMLElement,
  first: HTMLElement,
  dir: Dir,
): Side {
  const row = level?.rows[level.active];
  const deeper = row?.type === "submenu" ? widthOfSubmenus(row.item.items ?? [], first, reasons) : 0;
  return sideWithRoom(root.getBoundingClientRect(), first.getBoundingClientRect().width + deeper, dir);
}

/** A submenu opens beside its parent, with its first row level with the row that opened it. */
function submenuCorner(panel: HTMLElement, parent: HTMLElement, side: Side): Point {
  const { width } = panel.getBoundingClientRect();
  const parentBox = parent.getBoundingClientRect();
  const row = parent.querySelector("[aria-expanded=true]")?.getBoundingClientRect() ?? parentBox;
  const x = side === "left" ? parentBox.left - width : parentBox.right;
  const fits = Math.abs(clamp(x, width, document.documentElement.clientWidth) - x) <= 1;
  return { x, y: fits ? row.top - firstRowOffset(panel) : clearOfRow(row, panel) };
}

/** With no room beside its parent, a submenu goes below or above its row, or a click there would land on it. */
function clearOfRow(row: DOMRect, panel: HTMLElement): number {
  const { height } = panel.getBoundingClientRect();
  const above = Math.floor(row.top) - margin;
  const below = document.documentElement.clientHeight - margin - Math.ceil(row.bottom);
  const goesBelow = height <= below || below >= above;
  panel.style.maxHeight = `${goesBelow ? below : above}px`;
  return goesBelow ? Math.ceil(row.bottom) : row.top - Math.min(height, above);
}

/** Cuts the panel half-way through the row after maxRows, which shows that it scrolls. */
function capRows(panel: HTMLElement, maxRows: number) {
  const scroller = panel.querySelector<HTMLElement>(".ctx-menu-scroll");
  if (!maxRows || !scroller || scroller.style.maxHeight) return;
  const cut = scroller.querySelectorAll("[data-row], [data-heading]")[maxRows]?.getBoundingClientRect();
  if (!cut) return;
  scroller.style.maxHeight = `${Math.round(cut.top + cut.height / 2 - scroller.getBoundingClientRect().top)}px`;
}

function firstRowOffset(panel: HTMLElement): number {
  const scroller = panel.querySelector(".ctx-menu-scroll");
  const first = panel.querySelector("[data-row], [data-heading]");
  if (!scroller || !first) return 0;
  return first.getBoundingClientRect().top + scroller.scrollTop - panel.getBoundingClientRect().top;
}
