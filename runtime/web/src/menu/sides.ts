// Chooses the side on which submenus open. The first submenu picks a side on which all deeper ones will fit,
// so that none has to double back over its parents. They are not drawn yet, so their widths are estimated.

import type { Reasons } from "../model/blocked";
import type { MenuItem } from "../view";

/** The least distance between a panel and the viewport's edge, in pixels. */
export const viewportMargin = 4;

// A panel is taken to be its text's width plus its icons and padding, within these bounds.
const narrowestPanel = 230;
const widestPanel = 340;
const panelChrome = 96;
const characterEm = 0.7;

/** Whether panels of that total width lack room on the right of their parent, and have more on its left. */
export function fitsBetterLeft(parent: DOMRect, width: number): boolean {
  const roomOnRight = document.documentElement.clientWidth - viewportMargin - parent.right;
  return roomOnRight < width && parent.left - viewportMargin > roomOnRight;
}

/** Whether a submenu of the root has to open on the left for the submenus inside it to fit. */
export function needsLeft(submenu: MenuItem, root: HTMLElement | null, reasons: Reasons): boolean {
  if (!root || widthOfSubmenus(submenu.items ?? [], root, reasons) === 0) return false;
  return fitsBetterLeft(root.getBoundingClientRect(), widthOfSubmenus([submenu], root, reasons));
}

/** A generous guess at the widest chain of submenus that can open from items. The panel gives the font's size. */
export function widthOfSubmenus(items: MenuItem[], panel: HTMLElement, reasons: Reasons): number {
  const em = Number.parseFloat(getComputedStyle(panel).fontSize);
  const widestChain = (from: MenuItem[]): number => {
    const widths = from.map(({ kind, items: inside = [] }) => {
      const own = kind === "submenu" ? panelWidth(inside, em, reasons) : 0;
      return own + widestChain(inside);
    });
    return Math.max(0, ...widths);
  };
  return widestChain(items);
}

export function panelWidth(items: MenuItem[], em: number, reasons: Reasons): number {
  const shown = items.flatMap((item) => (item.kind === "group" ? [item, ...(item.items ?? [])] : [item]));
  if (shown.some((item) => reasons.has(item))) return widestPanel;
  const characters = Math.max(...shown.map(longestLine));
  return Math.min(widestPanel, Math.max(narrowestPanel, panelChrome + characterEm * em * characters));
}

function longestLine({ label = "", options = [], shortcut = "" }: MenuItem): number {
  return Math.max(...[label, ...options].map((text) => text.length)) + shortcut.length;
}
