// Reads the open menus, and says where to point. It keeps no state and changes nothing.

import {
  all,
  type Point,
  panelOf,
  panels,
  pointOn,
  type Rect,
  rectOf,
  scrolls,
  shown,
  texts,
  tidy,
  viewport,
} from "../pagescript/dom";

/** A surface by its element's id and its label, or else a row or a footer's button by its index in a level. */
interface Locator {
  id: string;
  label: string;
  depth: number;
  index: number;
  button: boolean;
}

export const centre = (r: Rect): Point => ({ x: Math.round(r.x + r.width / 2), y: Math.round(r.y + r.height / 2) });
export const under = (p: Point) => document.elementFromPoint(p.x, p.y);

const partsOf = (panel: Element, selector: string) => all(selector, panel).filter((part) => panelOf(part) === panel);
const rowsOf = (panel: Element) => partsOf(panel, '[role^="menuitem"]');
const buttonsOf = (panel: Element) => partsOf(panel, "button:not([role])");

/** The centre of a box, if a click there and just above and below would reach the element. */
export function hit(element: Element, box: Rect): Point | null {
  const p = centre(box);
  const reach = Math.min(3, Math.floor(box.height / 4));
  return [0, -reach, reach].every((dy) => element.contains(under({ x: p.x, y: p.y + dy }))) ? p : null;
}

/** The box of an element's label, which is its first text unless given. A cell's is outside it, so its own box serves. */
function labelBox(element: Element, label = ""): Rect {
  const text = [...texts(element)].find(({ data }) => !label || tidy(data) === tidy(label));
  const range = document.createRange();
  if (text) range.selectNodeContents(text);
  return range.getClientRects()[0] ?? element.getBoundingClientRect();
}

/** The boxes that can scroll an element, from the inside out. */
export function scrollersOf(element: Element | null): Element[] {
  const found = [];
  for (let box = element; box && box !== document.body; box = box.parentElement) {
    if (scrolls(box) && (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)) found.push(box);
    if (getComputedStyle(box).position === "fixed") return found;
  }
  return [...found, document.documentElement];
}

const portOf = (scroller: Element) =>
  scroller === document.documentElement ? viewport() : scroller.getBoundingClientRect();

export function* grid(box: Rect, step: number): Generator<Point> {
  const [right, bottom] = [Math.min(box.x + box.width, innerWidth), Math.min(box.y + box.height, innerHeight)];
  for (let y = Math.max(box.y, 0) + 4; y < bottom - 2; y += step) {
    for (let x = Math.max(box.x, 0) + 4; x < right - 2; x += step) yield { x: Math.round(x), y: Math.round(y) };
  }
}

/** A point where the wheel turns that scroller, and neither one inside it nor a menu over it. */
export function wheelSpot(scroller: Element): Point | undefined {
  const port = portOf(scroller);
  const above = panels().filter((panel) => !panel.contains(scroller));
  return [centre(port), ...grid(port, 24)].find(
    (p) => scrollersOf(under(p))[0] === scroller && !above.some((panel) => panel.contains(under(p))),
  );
}

/** The turn of the wheel that brings a box of an element to the middle of whatever hides it. */
function reveal(element: Element, box: Rect): (Point & { dx: number; dy: number }) | null {
  for (const scroller of scrollersOf(element.parentElement)) {
    const [port, { x, y }] = [portOf(scroller), centre(box)];
    const by = (offset: number, size: number, scrolled: number, room: number) =>
      Math.abs(offset) < size / 2 - 8 ? 0 : Math.round(Math.min(Math.max(offset, -scrolled), room - scrolled));
    const dx = by(x - centre(port).x, port.width, scroller.scrollLeft, scroller.scrollWidth - scroller.clientWidth);
    const dy = by(y - centre(port).y, port.height, scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight);
    if (!dx && !dy) continue;
    const spot = wheelSpot(scroller);
    return spot ? { ...spot, dx, dy } : reveal(scroller, port);
  }
  return null;
}

export function find({ id, depth, index, button }: Locator): Element | null | undefined {
  if (id) return document.getElementById(id);
  const panel = panels()[depth];
  return panel && (button ? buttonsOf : rowsOf)(panel)[index];
}

/** Where to point at something, or else how to scroll towards it. */
export function place(locator: Locator) {
  const element = find(locator);
  if (!element) return { point: null, turn: null };
  const label = labelBox(element, locator.label);
  const point = hit(element, label);
  const turn = point ? null : reveal(element, label);
  return { rect: rectOf(element.getBoundingClientRect()), turn, point: turn ? null : (point ?? pointOn(element)) };
}

/** How to scroll towards any element. */
export const turnTo = (element: Element) => reveal(element, element.getBoundingClientRect());

/** The size, along one axis, of the innermost thing at a point that scrolls. */
export function span(point: Point, across: boolean) {
  const room = (box: Element) => (across ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight);
  const port = portOf(scrollersOf(under(point)).find((box) => room(box) > 0) ?? document.documentElement);
  return across ? port.width : port.height;
}

/** The part of a panel in which its rows scroll. */
export function listOf(panel: Element): Element {
  let box = rowsOf(panel)[0]?.parentElement;
  while (box && box !== panel && !scrolls(box)) box = box.parentElement;
  return box ?? panel;
}

function level(panel: Element) {
  const list = listOf(panel);
  const port = list.getBoundingClientRect();
  const headings = [...texts(panel)].filter(
    (text) => !text.parentElement?.closest('[role^="menuitem"]') && panelOf(text) === panel,
  );
  const describe = (item: HTMLElement) => {
    const box = item.getBoundingClientRect();
    const disabled = item.ariaDisabled === "true";
    const above = (text: Text) => text.compareDocumentPosition(item) & Node.DOCUMENT_POSITION_FOLLOWING;
    return {
      role: item.role,
      label: tidy([...texts(item)][0]?.data),
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      text: item.innerText,
      // A submenu's last picture is its arrow.
      pictured: all("svg", item)
        .slice(0, item.ariaHasPopup ? -1 : undefined)
        .some(shown),
      group: item.role === "menuitemradio" ? tidy(headings.findLast(above)?.data) : "",
      checked: item.ariaChecked === "true",
      disabled,
      popup: item.ariaHasPopup !== null,
      expanded: item.ariaExpanded === "true",
      focused: item === document.activeElement,
      hovered: item.matches(":hover"),
      hidden: box.top >= port.bottom || box.bottom <= port.top,
      rect: rectOf(box),
      // A library may let clicks on a disabled row fall through to its panel.
      point: hit(disabled ? list : item, labelBox(item)),
    };
  };
  return {
    hasRole: panel.contains(rowsOf(panel)[0]?.closest('[role="menu"]') ?? null),
    rect: rectOf(panel.getBoundingClientRect()),
    port: rectOf(port),
    scrollMax: list.scrollHeight - list.clientHeight,
    items: rowsOf(panel).map(describe),
    buttons: buttonsOf(panel).map(describe),
  };
}

export function look() {
  const found = panels().map(level);
  const levels = found.slice(0, found.findIndex(({ items }) => !items.some((item) => item.expanded)) + 1 || undefined);
  const menus = all('[role="menu"]').filter(shown).length;
  const owner = document.querySelector("[data-menu-owner]")?.id ?? "";
  return { viewport: viewport(), levels, owner, strayMenus: Math.max(menus, found.length) - levels.length };
}
