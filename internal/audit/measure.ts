// Measures a page for the audit. It reports facts; the Go side holds the limits.

import { all, intersect, modal, panels, type Rect, rectOf, shown, texts, tidy, viewport } from "../pagescript/dom";
import { isOutOfOrder } from "./direction";
import { partOf } from "./state";

export { direction } from "./direction";
export * from "./state";

interface Surface {
  id: string;
  label: string;
  column: string;
}

/** One line of one text node, cut to the part that is in sight. */
interface Line {
  node: Text;
  element: Element;
  rect: Rect | null;
}

const VIEWPORT = viewport();
/** Absorbs sub-pixel rounding. */
const SLACK = 1;

const quote = (node: Node) => JSON.stringify(tidy(node.textContent).slice(0, 60));
const spillsX = (r: Rect, box: Rect) => r.x < box.x - SLACK || r.x + r.width > box.x + box.width + SLACK;
const spillsY = (r: Rect, box: Rect) => r.y < box.y - SLACK || r.y + r.height > box.y + box.height + SLACK;
const inside = (r: Rect, box: Rect) => !spillsX(r, box) && !spillsY(r, box);

/** A text node's lines, without the blank that a font keeps above and below its letters. */
function inkOf(node: Text): Rect[] {
  const range = document.createRange();
  range.setStart(node, node.data.length - node.data.trimStart().length);
  range.setEnd(node, node.data.trimEnd().length);
  return [...range.getClientRects()]
    .filter((r) => r.width > 0)
    .map(({ x, y, width, height }) => ({ x, y: y + height * 0.15, width, height: height * 0.7 }));
}

/** Follows a line out through the boxes that cut it. What scrolling can reveal is not clipped. */
function clip(line: Rect, element: Element): { rect: Rect | null; clipped: boolean } {
  let rect: Rect | null = line;
  let [clipped, scrolls, fixed] = [false, false, false];
  for (let box: Element | null = element; box && box !== document.body && !fixed; box = box.parentElement) {
    const style = getComputedStyle(box);
    const { position, display } = style;
    const contained = /paint|content|strict/.test(style.contain);
    const [overflowX, overflowY] = [style.overflowX, style.overflowY].map((o) =>
      contained && o === "visible" ? "clip" : o,
    );
    fixed = position === "fixed";
    if (display === "inline" || display === "contents" || (overflowX === "visible" && overflowY === "visible"))
      continue;
    const port = box.getBoundingClientRect();
    scrolls ||= /auto|scroll/.test(style.overflowY);
    // No goal refers to the shell, so its lists alone may end a text with an ellipsis.
    const shortens = style.textOverflow === "ellipsis" && box.matches(".ctx-shell .ctx-figures *");
    clipped ||=
      (overflowX !== "visible" && !shortens && spillsX(line, port)) ||
      (overflowY !== "visible" && !scrolls && spillsY(line, port));
    rect = intersect(rect, port);
  }
  scrolls ||= !fixed && document.documentElement.scrollHeight > innerHeight;
  clipped ||= spillsX(line, VIEWPORT) || (!scrolls && spillsY(line, VIEWPORT));
  return { rect: intersect(rect, VIEWPORT), clipped };
}

function readText(root: Element, faults: Set<string>): Line[] {
  const lines: Line[] = [];
  for (const node of texts(root)) {
    const element = node.parentElement;
    if (!element || !shown(element)) continue;
    if (isOutOfOrder(node)) faults.add(`${quote(node)} is out of order: it runs against its first letter's direction`);
    for (const ink of inkOf(node)) {
      const { rect, clipped } = clip(ink, element);
      if (clipped) faults.add(`${quote(node)} is clipped`);
      lines.push({ node, element, rect });
    }
  }
  return lines;
}

function findOverlaps(lines: Line[], faults: Set<string>): void {
  const inSight = lines.filter(({ rect }) => rect);
  inSight.forEach((a, i) => {
    for (const b of inSight.slice(i + 1)) {
      if (a.node !== b.node && intersect(a.rect, b.rect)) faults.add(`${quote(a.node)} overlaps ${quote(b.node)}`);
    }
  });
}

/** Each text's first character that no font has. It is drawn just as one that does not exist is. */
function missingGlyphs(root: Element) {
  const pen = new OffscreenCanvas(48, 48).getContext("2d", { willReadFrequently: true });
  const drawn = (character: string) => {
    pen?.clearRect(0, 0, 48, 48);
    pen?.fillText(character, 4, 36);
    return pen?.getImageData(0, 0, 48, 48).data.join();
  };
  return [...texts(root)].flatMap(({ data, parentElement }) => {
    const unusual = new Set(data.match(/(?![\0-\xff])[\p{L}\p{N}\p{P}\p{S}]/gu));
    if (!pen || !parentElement || unusual.size === 0 || !shown(parentElement)) return [];
    pen.font = `24px ${getComputedStyle(parentElement).fontFamily}`;
    const box = drawn("\u{10fffd}");
    const character = [...unusual].find((each) => drawn(each) === box)?.codePointAt(0);
    return character ? [{ character, text: tidy(data).slice(0, 60) }] : [];
  });
}

/** How light the first opaque background at or behind an element is, from 0 to 1. */
function lightness(element: Element | null): number {
  for (let at = element; at; at = at.parentElement) {
    const color = getComputedStyle(at).backgroundColor;
    const [r = 0, g = 0, b = 0, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
    if (alpha > 0.9) return (0.2126 * r + 0.7152 * g + 0.0722 * b) / (color.startsWith("color(") ? 1 : 255);
  }
  return 1;
}

const STYLES = [
  "background-color background-image color opacity filter box-shadow outline-style cursor transform",
  "border-left-width border-left-color border-right-width border-right-color",
  "font-family font-size font-style font-weight text-decoration-line text-transform",
].flatMap((group) => group.split(" "));
/** The attributes that name, number or place one surface among equals. */
const OWN_VALUE =
  /^(id|style|aria-(label|labelledby|describedby|level|posinset|setsize|rowindex|colindex)|data-(row-key|value))$/;

/** The markup and style of a surface, of the element that holds its label, and of its controls. */
function traits(surface: Element, label: Element | undefined): Record<string, string> {
  const found: Record<string, string> = { tag: surface.tagName };
  for (const { name, value } of surface.attributes) found[`attribute ${name}`] = OWN_VALUE.test(name) ? "set" : value;
  const parts = {
    "": surface,
    "first child's ": surface.firstElementChild,
    "label's ": label,
    "button's ": partOf(surface, "button[aria-haspopup]"),
    "checkbox's ":
      partOf(surface, '[role="checkbox"]:not(th *)') ??
      partOf(surface, 'input[type="checkbox"]:not(th *)')?.parentElement,
  };
  for (const [part, element] of Object.entries(parts)) {
    if (!element) continue;
    const style = getComputedStyle(element);
    found[`${part}state`] = element.matches(':disabled, [aria-disabled="true"], :has(> :disabled)')
      ? "disabled"
      : "enabled";
    for (const name of STYLES) found[part + name] = style.getPropertyValue(name);
  }
  return found;
}

/** Lines by what they spell, and by each surface around them, so that a long list is not walked for every row. */
interface LineIndex {
  spelling: Map<string, Line[]>;
  within: Map<Element, Line[]>;
}

function indexLines(lines: Line[]): LineIndex {
  const index: LineIndex = { spelling: new Map(), within: new Map() };
  const add = <Key>(map: Map<Key, Line[]>, key: Key, line: Line) => map.get(key)?.push(line) ?? map.set(key, [line]);
  for (const line of lines) {
    add(index.spelling, tidy(line.node.data), line);
    for (let at = line.element.closest("[id]"); at; at = at.parentElement?.closest("[id]") ?? null) {
      add(index.within, at, line);
    }
  }
  return index;
}

function measureSurface({ id, label, column }: Surface, lines: LineIndex, faults: Set<string>) {
  const surface = document.getElementById(id);
  if (!surface) return null;
  const box = surface.getBoundingClientRect();
  const linesOf = (text: string) => lines.spelling.get(tidy(text)) ?? [];
  const nodesOf = (text: string) => [...new Set(linesOf(text).map((l) => l.node))];
  const own = lines.within.get(surface) ?? [];
  for (const { node, rect } of own) {
    if (rect && !inside(rect, box)) faults.add(`${quote(node)} runs out of its surface`);
  }
  const [names, headings] = [nodesOf(label), nodesOf(column)];
  // Namesakes share a label.
  const ownName = names.find((node) => surface.contains(node)) ?? names[0];
  const [name, heading] = [ownName && inkOf(ownName)[0], headings[0] && inkOf(headings[0])[0]];
  // A cell is found where its row's label and its column's heading cross.
  const located = column
    ? name && heading && !spillsY(name, box) && !spillsX(heading, box)
    : name && ownName && surface.contains(ownName) && inside(name, box);
  const visible = clip(box, surface.parentElement ?? surface).rect;
  return {
    rect: rectOf(box),
    labels: names.length,
    headings: headings.length,
    located: Boolean(located),
    labelInSight: [...linesOf(label).filter((l) => l.node === ownName), ...linesOf(column)].every((l) => l.rect),
    inSight: visible ? (visible.width * visible.height) / (box.width * box.height) : 0,
    traits: traits(surface, (own.find((l) => names.includes(l.node)) ?? own[0])?.element),
  };
}

/** The share of the viewport's 80 px squares that hold text, a picture or a control. */
function filled(lines: Line[]): number {
  const drawn = [...document.querySelectorAll('main :is(svg, button, input, [role="slider"])')].filter(shown);
  const marks = [...lines.map((l) => l.rect), ...drawn.map((e) => clip(e.getBoundingClientRect(), e).rect)];
  const size = 80;
  let [squares, marked] = [0, 0];
  for (let y = 0; y < innerHeight; y += size) {
    for (let x = 0; x < innerWidth; x += size, squares++) {
      if (marks.some((mark) => intersect(mark, { x, y, width: size, height: size }))) marked++;
    }
  }
  return marked / squares;
}

/** The empty space above and below the content of the frame's body, or null if it has no such part or is full. */
function spareIn(frame: Element) {
  const body = frame.querySelector(".ctx-body");
  const parts = [...(body?.lastElementChild?.children ?? [])].map((part) => part.getBoundingClientRect());
  const [first, last] = [parts.at(0), parts.at(-1)];
  if (!body || !first || !last || body.scrollHeight > body.clientHeight) return null;
  const [{ top, bottom }, { paddingTop, paddingBottom }] = [body.getBoundingClientRect(), getComputedStyle(body)];
  return {
    above: first.top - top - Number.parseFloat(paddingTop),
    below: bottom - last.bottom - Number.parseFloat(paddingBottom),
  };
}

/** Measures the page with its menus closed. Text behind a drawer or modal may lie under it. */
export function page(surfaces: Surface[], overlay: boolean) {
  const [main, frame] = [document.querySelector("main"), document.querySelector("main [data-frame]")];
  if (!main || !frame) return null;
  const faults = new Set<string>();
  const lines = readText(main, faults);
  const box = frame.getBoundingClientRect();
  const [within, around] = [lines.filter((l) => frame.contains(l.node)), lines.filter((l) => !frame.contains(l.node))];
  findOverlaps(within, faults);
  findOverlaps(around, faults);
  for (const { node, rect } of within) {
    if (rect && !inside(rect, box)) faults.add(`${quote(node)} runs out of the frame`);
  }
  for (const { node, rect } of overlay ? [] : around) {
    if (intersect(rect, box)) faults.add(`${quote(node)} lies under the frame`);
  }
  const index = indexLines(lines);
  const measured = surfaces.map((surface) => measureSurface(surface, index, faults));
  const inner = document.elementsFromPoint(box.x + box.width / 2, box.y + 6).find((e) => frame.contains(e));
  return {
    frame: rectOf(box),
    lightness: lightness(inner ?? frame),
    pageHeight: document.documentElement.scrollHeight,
    pageWidth: document.documentElement.scrollWidth,
    viewWidth: document.documentElement.clientWidth,
    spare: spareIn(frame),
    overflows: [...frame.querySelectorAll(".ctx-scroll")].map((e) => e.scrollHeight - e.clientHeight),
    filled: filled(lines),
    surfaces: measured,
    missing: missingGlyphs(main),
    textFaults: [...faults],
  };
}

function measureLayer(layer: Element | undefined, inner: Element | null | undefined) {
  const faults = new Set<string>();
  if (layer) findOverlaps(readText(layer, faults), faults);
  return { lightness: lightness(inner ?? null), missing: layer ? missingGlyphs(layer) : [], textFaults: [...faults] };
}

/** Measures the deepest open menu. */
export function menu() {
  const panel = panels().at(-1);
  return measureLayer(panel, panel?.querySelector('[role^="menuitem"]')?.parentElement);
}

/** Measures the open modal dialog. Its rows are each term and its description, or the cells of each table row. */
export function dialog() {
  const layer = modal();
  if (!layer) return null;
  const terms = all("dt", layer).map((term) => [term, term.nextElementSibling]);
  const rows = all("tr", layer).map((row) => [...row.children]);
  return {
    ...measureLayer(layer, [...texts(layer)][0]?.parentElement),
    isModal: layer.matches('[aria-modal="true"], :has([aria-modal="true"])'),
    rows: [...terms, ...rows].map((cells) => cells.map((cell) => (cell && shown(cell) ? tidy(cell.textContent) : ""))),
  };
}

/** Measures the first toast or comment that a selector finds. It may let the pointer through, so that is overruled to see what lies on top. */
export function notice(selector: string) {
  const layer = all(selector).find(shown);
  if (!layer) return null;
  const { pointerEvents } = layer.style;
  layer.style.pointerEvents = "auto";
  const isCovered = [...texts(layer)].flatMap(inkOf).some(({ x, y, width, height }) => {
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    // The backdrop of a library's open menu is clear.
    return !layer.contains(top) && (panels().length === 0 || panels().some((panel) => panel.contains(top)));
  });
  layer.style.pointerEvents = pointerEvents;
  return {
    ...measureLayer(layer, layer),
    text: tidy(layer.textContent),
    rect: rectOf(layer.getBoundingClientRect()),
    isCovered,
  };
}
