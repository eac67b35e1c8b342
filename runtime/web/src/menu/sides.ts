// Chooses the side on which submenus open. The first submenu picks a side on which all deeper ones will fit,
// so that none has to double back over its parents. They are not drawn yet, so their widths are estimated.

import { type Dir, mirrored, type Side } from "../direction";
import type { Reasons } from "../model/blocked";
import type { MenuItem } from "../view";

/** The least distance between a panel and the viewport's edge, in pixels. */
export const viewportMargin = 4;

// A panel is taken to be its text's width plus its icons and padding, within these bounds.
const narrowestPanel = 230;
const widestPanel = 340;
const panelChrome = 96;
const characterEm = 0.7;

/** Panels of that total width open the way that the page reads, unless they lack room there and have more the other way. */
export function sideWithRoom(parent: DOMRect, width: number, dir: Dir): Side {
  const room = {
    left: parent.left - viewportMargin,
    right: document.documentElement.clientWidth - viewportMargin - parent.right,
  };
  const [forward, back] = [mirrored("right", dir), mirrored("left", dir)];
  return room[forward] < width && room[back] > room[forward] ? back : forward;
}

/** The side on which a submenu of the root has to open for the submenus inside it to fit. With none, a library decides. */
export function sideOfSubmenu(submenu: MenuItem, root: HTMLElement | null, reasons: Reasons, dir: Dir): Side {
  if (!root || widthOfSubmenus(submenu.items ?? [], root, reasons) === 0) return mirrored("right", dir);
  return sideWithRoom(root.getBoundingClientRect(), widthOfSubmenus([submenu], root, reasons), dir);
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
