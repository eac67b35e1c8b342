// Reads what a page shows of its state: facts, marks, order and sorting. It reports facts; the Go side holds them against the server's.

import { all, modal, rectOf, scrolls, shown, texts, tidy } from "../pagescript/dom";

const frame = () => document.querySelector("[data-frame]") ?? document.body;

const spelling = (root: Element) =>
  [...texts(root)].filter(({ parentElement }) => parentElement && shown(parentElement)).map(({ data }) => tidy(data));

/** The part of a surface that is its own, and not that of a surface inside it. */
export const partOf = (surface: Element, selector: string) =>
  all(selector, surface).find((part) => part.closest(".ctx-surface") === surface);

/** The title of the nearest box around a part that has one. */
function titleAround(part: Element): string {
  const card = part.parentElement?.closest(".ctx-card");
  if (!card) return "";
  const heading = card.querySelector(".ctx-heading");
  return heading?.closest(".ctx-card, .ctx-surface") === card ? tidy(heading.textContent) : titleAround(card);
}

function indentOf(line: Element): number {
  const { left, right } = (line.firstElementChild ?? line).getBoundingClientRect();
  return Math.round(document.dir === "rtl" ? -right : left);
}

/** Each tree line's depth as its indent shows it, from 1. */
function treeLevels(): Map<Element, number> {
  const levels = new Map<Element, number>();
  for (const tree of all('[role="tree"]', frame())) {
    const lines = all(".ctx-surface", tree);
    const indents = [...new Set(lines.map(indentOf))].sort((a, b) => a - b);
    for (const line of lines) levels.set(line, indents.indexOf(indentOf(line)) + 1);
  }
  return levels;
}

/** What is slow to read of a surface. It holds until something in the surface, or an attribute of anything around it, changes. */
const readings = new WeakMap<Element, { box: string; texts: string[]; checkbox?: Element }>();

function forgetChanged(records: MutationRecord[]): void {
  for (const { target, type, addedNodes } of records) {
    const element = target instanceof Element ? target : target.parentElement;
    const around = element?.closest(".ctx-surface");
    if (around) readings.delete(around);
    const isHeading = element?.closest(".ctx-heading");
    const roots = isHeading ? [frame()] : type === "attributes" ? [element] : [...addedNodes];
    for (const root of roots.filter((node) => node instanceof Element)) {
      for (const surface of [root, ...all(".ctx-surface", root)]) readings.delete(surface);
    }
  }
}

const observer = new MutationObserver(forgetChanged);
observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });

function describe(id: string, levels: Map<Element, number>) {
  const surface = document.getElementById(id);
  if (!surface || !shown(surface)) return null;
  const reading = readings.get(surface) ?? {
    box: titleAround(surface),
    texts: surface.querySelector(".ctx-surface") ? [] : spelling(surface), // a list's texts are its entries'
    checkbox: partOf(surface, 'input[type="checkbox"], [role="checkbox"]'),
  };
  readings.set(surface, reading);
  return {
    box: reading.box,
    texts: reading.texts,
    level: levels.get(surface) ?? 1,
    selected: surface.hasAttribute("data-selected"),
    cut: surface.hasAttribute("data-cut"),
    ariaSelected: surface.ariaSelected === null ? null : surface.ariaSelected === "true",
    ticked: reading.checkbox ? reading.checkbox.matches(':checked, [aria-checked="true"]') : null,
  };
}

/** The description that was last given of each surface, by its number. */
const given: string[] = [];

/** Describes the lists, and each of that many surfaces that differs from last time; null stands for one that is not drawn. */
export function lists(count: number) {
  forgetChanged(observer.takeRecords());
  const status = frame().querySelector(".ctx-selection-status");
  const levels = treeLevels();
  const changed: Record<number, ReturnType<typeof describe>> = {};
  for (let i = 0; i < count; i++) {
    const description = describe(`s${i}`, levels);
    const json = JSON.stringify(description);
    if (given[i] !== json) changed[i] = description;
    given[i] = json;
  }
  return {
    changed,
    order: all(".ctx-surface", frame())
      .map(({ id }) => id)
      .join(" "),
    status: status ? spelling(status).join(" ") : "",
    sorts: all('[aria-sort$="cending"]', frame()).map((heading) => `${tidy(heading.textContent)}: ${heading.ariaSort}`),
  };
}

/** What a reload must keep. */
export function outline() {
  const dialog = modal();
  return {
    frame: rectOf(frame().getBoundingClientRect()),
    texts: [frame(), dialog].flatMap((part) => (part ? spelling(part) : [])),
  };
}

/** Those of the values that the frame has in any text or name, shown or not. */
export function spelt(values: string[]): string[] {
  const names = all("*", frame()).flatMap((part) => [part.ariaLabel, part.ariaDescription, part.title]);
  const text = tidy([frame().textContent, ...names].join(" "));
  return values.filter((value) => text.includes(tidy(value)));
}

/** The sortable headings that a click would miss while the last row of their table is at the foot of its box. */
export function lostHeadings(): string[] {
  return all("table:has(th button, th[tabindex])", frame()).flatMap((table) => {
    const boxes: [Element, number][] = [[document.documentElement, scrollY]];
    for (let box = table.parentElement; box; box = box.parentElement)
      if (scrolls(box)) boxes.push([box, box.scrollTop]);
    all("tbody tr", table).at(-1)?.scrollIntoView({ block: "nearest", behavior: "instant" });
    const lost = all("th:has(button), th[tabindex]", table).filter((heading) => {
      const { x, y, width, height } = heading.getBoundingClientRect();
      return !heading.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    for (const [box, top] of boxes) box.scrollTop = top;
    return lost.map((heading) => tidy(heading.textContent));
  });
}

/** Asks every surface for its menu, those out of sight included. The server's log tells which have one. */
export function census(ids: string[], byButton: boolean, lastTarget: string): void {
  const event = { bubbles: true, cancelable: true, button: 2, clientX: innerWidth / 2, clientY: innerHeight / 2 };
  // A click on the button of the menu that is open closes it.
  if (byButton) all('button[aria-haspopup="menu"][aria-expanded="true"]', frame())[0]?.click();
  // The last menu stays open, and a library may put it by its button even if that is out of sight.
  if (byButton) document.getElementById(lastTarget)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  for (const surface of ids.flatMap((id) => document.getElementById(id) ?? [])) {
    if (byButton) partOf(surface, 'button[aria-haspopup="menu"]')?.click();
    else surface.dispatchEvent(new MouseEvent("contextmenu", event));
  }
}
