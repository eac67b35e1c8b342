// Reads the open menus, and says where to point. It keeps no state and changes nothing.

import {
  all,
  barAt,
  controls,
  isRightToLeft,
  modal,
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
  toast,
  viewport,
  visibleBox,
} from "../pagescript/dom";

/** Mirrors locator.go. A surface's parts go by its element's id, and a row or a button by its index in a level. */
export interface Locator {
  part: Part;
  id: string;
  label: string;
  depth: number;
  index: number;
}

export const centre = (r: Rect): Point => ({ x: Math.round(r.x + r.width / 2), y: Math.round(r.y + r.height / 2) });
export const under = (p: Point) => document.elementFromPoint(p.x, p.y);

const partsOf = (panel: Element, selector: string) => all(selector, panel).filter((part) => panelOf(part) === panel);
const rowsOf = (panel: Element) => partsOf(panel, '[role^="menuitem"]');
const buttonsOf = (panel: Element) => partsOf(panel, "button:not([role])");

const answersOf = (dialog: Element) => all("button", dialog).filter((button) => tidy(button.textContent));
const searchField = () =>
  document.querySelector<HTMLInputElement>('main [role="searchbox"], main input[type="search"]');
const nameField = () => modal()?.querySelector("input");
const undoButton = () => all(".ctx-toast-layer button").find((button) => shown(button) && tidy(button.textContent));

/** The surface that an element is a part of. A tree may give the focus to the node around one. */
export function surfaceOf(element: Element | null) {
  const holder = element?.closest('.ctx-surface, [role="treeitem"]');
  return (holder?.matches(".ctx-surface") ? holder : holder?.querySelector(".ctx-surface")) ?? null;
}

/** A surface's own control, and not that of an entry inside it. */
function controlOf(id: string, selector: string) {
  const surface = document.getElementById(id);
  return surface && all(selector, surface).find((control) => surfaceOf(control) === surface);
}

function headingOf({ id, index, label }: Locator) {
  const sortable = all("main table").filter((table) => table.querySelector("[aria-sort]"));
  const table = document.getElementById(id)?.closest("table") ?? sortable[index];
  const heading = table && all("thead th", table).find((cell) => tidy(cell.textContent) === tidy(label));
  return heading?.querySelector("button, [tabindex]") ?? heading;
}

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

/**
 * The turn of the wheel that brings a box of an element to the middle of whatever hides it.
 * One that is covered, as by a sticky heading, is hidden even inside its scroller.
 */
function reveal(element: Element, box: Rect, covered = false): (Point & { dx: number; dy: number }) | null {
  for (const scroller of scrollersOf(element.parentElement)) {
    const [port, { x, y }] = [portOf(scroller), centre(box)];
    const by = (offset: number, leeway: number, scrolled: number, room: number) =>
      Math.abs(offset) < leeway ? 0 : Math.round(Math.min(Math.max(offset, -scrolled), room - scrolled));
    const [across, down] = [port.width / 2 - 8, covered ? 8 : port.height / 2 - 8];
    const width = scroller.scrollWidth - scroller.clientWidth;
    // Right to left, scrollLeft counts down from the right edge.
    const dx = by(x - centre(port).x, across, scroller.scrollLeft + (isRightToLeft(scroller) ? width : 0), width);
    const dy = by(y - centre(port).y, down, scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight);
    if (!dx && !dy) continue;
    const spot = wheelSpot(scroller);
    return spot ? { ...spot, dx, dy } : reveal(scroller, port);
  }
  return null;
}

const byID = ({ id }: { id: string }) => document.getElementById(id);
const inLevel = (partsIn: (panel: Element) => HTMLElement[]) => (at: { depth: number; index: number }) => {
  const panel = panels()[at.depth];
  return panel && partsIn(panel)[at.index];
};

type Part =
  "surface" | "space" | "opener" | "checkbox" | "heading" | "search" | "undo" | "row" | "button" | "field" | "answer";

const finders: Record<Part, (locator: Locator) => Element | null | undefined> = {
  surface: byID,
  space: byID,
  opener: ({ id }) => controlOf(id, '[aria-haspopup="menu"]'),
  checkbox: ({ id }) => controlOf(id, 'input[type="checkbox"], [role="checkbox"]'),
  heading: headingOf,
  search: searchField,
  undo: undoButton,
  row: inLevel(rowsOf),
  button: inLevel(buttonsOf),
  field: nameField,
  answer: ({ index }) => {
    const dialog = modal();
    return dialog && answersOf(dialog)[index];
  },
};

export const find = (locator: Locator) => finders[locator.part](locator);

/** A point well inside a list's empty space, the lowest first, since that is where a person looks for it. */
function emptySpace(list: Element): Point | null {
  const box = visibleBox(list);
  if (!box) return null;
  const isEmpty = (p: Point) => {
    const element = under(p);
    return element?.closest(`${controls}, th`) === list && !barAt(p);
  };
  const x = centre(box).x;
  let run: number[] = [];
  for (let y = Math.floor(box.y + box.height) - 2; y > box.y; y -= 2) {
    if (isEmpty({ x, y })) run.push(y);
    else if (run.length >= 5) break;
    else run = [];
  }
  const y = run[Math.floor(run.length / 2)];
  return run.length >= 5 && y !== undefined ? { x, y } : null;
}

/** Whether a sticky heading, the count of the selection or a toast lies over a box. */
function isCovered(element: Element, box: Rect) {
  const { x, y } = centre(box);
  return [y - 3, y + 3].some((each) => {
    const cover = under({ x, y: each })?.closest(`thead, .ctx-selection-status, ${toast}`);
    return cover && !cover.contains(element);
  });
}

/** Where to point at something, or else how to scroll towards it. */
export function place(locator: Locator) {
  const element = find(locator);
  if (!element) return { point: null, turn: null };
  const label = labelBox(element, locator.label);
  const point = locator.part === "space" ? emptySpace(element) : hit(element, label);
  const turn = point ? null : reveal(element, label, isCovered(element, label));
  return { rect: rectOf(element.getBoundingClientRect()), turn, point: turn ? null : (point ?? pointOn(element)) };
}

/** How to scroll towards any element. */
export const turnTo = (element: Element) => reveal(element, element.getBoundingClientRect());

/** The size, along one axis, of the innermost thing at a point that scrolls. */
export function span(point: Point, across: boolean) {
  const room = (box: Element) => (across ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight);
  const scroller = scrollersOf(under(point)).find((box) => room(box) > 0) ?? document.documentElement;
  const port = portOf(scroller);
  // Rows go by unseen under sticky headings.
  return across ? port.width : port.height - (scroller.querySelector("thead")?.offsetHeight ?? 0);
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

function describeField(input: HTMLInputElement | null | undefined) {
  if (!input) return null;
  const selected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
  return { value: input.value, focused: input === document.activeElement, selected };
}

function describeModal(dialog: Element | undefined) {
  if (!dialog) return null;
  const named = dialog.closest('[role="dialog"]') ?? dialog.querySelector('[role="dialog"]') ?? dialog;
  const title = document.getElementById(named.getAttribute("aria-labelledby") ?? "");
  return {
    title: tidy(title?.textContent ?? named.ariaLabel),
    text: [...texts(dialog)].map(({ data }) => tidy(data)).join(" "),
    alert: tidy(all('[role="alert"]', dialog).find(shown)?.textContent),
    rect: rectOf(dialog.getBoundingClientRect()),
    field: describeField(nameField()),
    hasFocus: named.contains(document.activeElement),
    buttons: answersOf(dialog).map((button) => ({
      label: tidy(button.textContent),
      focused: button === document.activeElement,
      disabled: button.matches(":disabled"),
      rect: rectOf(button.getBoundingClientRect()),
      point: hit(button, labelBox(button)),
    })),
  };
}

/** The surface that keys go to. A menu or the search field takes them itself, even inside one. */
function focusedSurface() {
  const focused = document.activeElement;
  return focused === searchField() || panels().some((panel) => panel.contains(focused)) ? null : surfaceOf(focused);
}

export function look() {
  const found = panels().map(level);
  const levels = found.slice(0, found.findIndex(({ items }) => !items.some((item) => item.expanded)) + 1 || undefined);
  const menus = all('[role="menu"]').filter(shown).length;
  const owner = document.querySelector("[data-menu-owner]")?.id ?? "";
  return {
    viewport: viewport(),
    levels,
    owner,
    strayMenus: Math.max(menus, found.length) - levels.length,
    modal: describeModal(modal()),
    search: describeField(searchField()),
    focusIn: focusedSurface()?.id ?? "",
    canUndo: undoButton() !== undefined,
  };
}
