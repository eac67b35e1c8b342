// What every page script knows of a page. Menus are found by their roles, so any engine's will do.

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export const controls =
  'button, a[href], input, select, textarea, [role^="menuitem"], [role="button"], [tabindex]:not([tabindex^="-"])';

export const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll<HTMLElement>(selector)];
/** Mirrors pilot.Tidy. */
export const tidy = (text: string | null | undefined) =>
  (text ?? "")
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
export const shown = (element: Element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
export const rectOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });
export const viewport = (): Rect => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });
export const isRightToLeft = (element: Element) => getComputedStyle(element).direction === "rtl";
export const scrolls = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflow);

/** The text nodes that spell something, in document order. */
export function* texts(root: Element): Generator<Text> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (tidy(walker.currentNode.textContent)) yield walker.currentNode as Text;
}

/** The floating box that holds a part of a menu. */
export function panelOf(part: Node): Element {
  let box = part.parentElement ?? document.body;
  while (box.parentElement && !/absolute|fixed/.test(getComputedStyle(box).position)) box = box.parentElement;
  return box;
}

/** The panels of the open menus, a parent before its submenu. */
export const panels = () => [...new Set(all('[role^="menuitem"]').filter(shown).map(panelOf))];

/** The dialog that a menu's item has opened. */
export const modal = () => all(".ctx-modal").find(shown);

export const toast = ".ctx-toast, .ctx-toast-layer > *";

/** What two boxes share, unless that is under a pixel across. */
export function intersect(a: Rect | null, b: Rect | null): Rect | null {
  if (!a || !b) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 1 && height > 1 ? { x, y, width, height } : null;
}

/** The part of an element's box that the viewport, its scrolling ancestors and its table's sticky headings leave in sight. */
export function visibleBox(element: Element): Rect | null {
  let box = intersect(element.getBoundingClientRect(), viewport());
  for (let inner = element; inner.parentElement && getComputedStyle(inner).position !== "fixed"; ) {
    inner = inner.parentElement;
    if (inner !== document.body && getComputedStyle(inner).overflow !== "visible")
      box = intersect(box, inner.getBoundingClientRect());
  }
  const headings = element.closest("tbody")?.closest("table")?.tHead;
  return headings ? intersect(box, { ...viewport(), y: Math.max(headings.getBoundingClientRect().bottom, 0) }) : box;
}

/**
 * The point nearest the middle at which the mouse hits the element. One that hits a control
 * inside it, such as a tree node's child, is the last resort.
 */
export function pointOn(element: Element, box = visibleBox(element)): Point | null {
  if (!box) return null;
  const steps = [0.5, 0.3, 0.7, 0.1, 0.9];
  const ys = [...steps.map((s) => box.y + s * box.height), box.y + Math.min(8, box.height - 1)];
  let fallback: Point | null = null;
  for (const y of ys.map(Math.floor)) {
    for (const x of steps.map((s) => Math.floor(box.x + s * box.width))) {
      const hit = document.elementFromPoint(x, y);
      const control = hit?.closest(controls) ?? null;
      if (element.contains(hit) && (control === element || !element.contains(control))) return { x, y };
      // Icons and labels often let the pointer through to the control that holds them.
      const through = hit?.contains(element) && getComputedStyle(element).pointerEvents === "none";
      if (element.contains(hit) || through) fallback ??= { x, y };
    }
  }
  return fallback;
}

/** The box whose scroll bar is at a point. */
export function barAt({ x, y }: Point): Element | null {
  const root = document.documentElement;
  const box = document.elementFromPoint(x, y) ?? root;
  const { left, top } = box === root ? { left: 0, top: 0 } : box.getBoundingClientRect();
  // Right to left, a box has its bar on the left, where clientLeft counts it.
  const isBefore = isRightToLeft(box) && x < left + box.clientLeft;
  const past = isBefore || x >= left + box.clientLeft + box.clientWidth || y >= top + box.clientTop + box.clientHeight;
  const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  return past && overflows && (box === root || scrolls(box)) ? box : null;
}
