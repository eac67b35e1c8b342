// What a proof needs besides the menus: the page's signals, the input that has arrived, and places that own no menu.

import { all, controls, modal, type Point, panels, scrolls, shown, tidy } from "../pagescript/dom";
import * as screen from "./screen";

interface Page {
  __ctxserve?: { settled(): Promise<string> };
  __COMPONENT_BENCH_TASK_DONE__?: unknown;
}

const page = window as unknown as Page;
const CONTROL = 'a, button, input, label, [role="button"], [role="slider"], [role="switch"]';
const FEW_TABS = 8;

let announced: string[] = [];
let wheels = 0;
let rightClicks = 0;
addEventListener("componentbench:task-success", (event) => {
  const { taskId, timestamp } = (event as CustomEvent<{ taskId?: string; timestamp?: number }>).detail ?? {};
  announced.push(timestamp ? String(taskId) : "an event with no timestamp");
});
addEventListener("contextmenu", () => rightClicks++, { capture: true });
addEventListener("wheel", () => wheels++, { capture: true, passive: true });

/** Forgets the last episode's events. */
export function forget(): void {
  announced = [];
}

const inMenu = (element: Element) => panels().some((panel) => panel.contains(element));
const surfaceOf = (element: Element | null) => {
  let at = element?.closest('[id^="s"]');
  while (at && !/^s\d+$/.test(at.id)) at = at.parentElement?.closest('[id^="s"]');
  return at ?? null;
};

/** Waits for the page to settle, then describes it. */
export async function look() {
  const fault = (await page.__ctxserve?.settled()) ?? "";
  const banner = document.getElementById("cb-success-banner");
  const notice = document.getElementById("ctx-notice");
  return {
    ...screen.look(),
    fault,
    rightClicks,
    notice: notice && shown(notice) ? tidy(notice.textContent) : "",
    signals: {
      banner: banner !== null,
      bannerVisible: banner !== null && shown(banner) && banner.getBoundingClientRect().height > 0,
      attribute: document.documentElement.getAttribute("data-task-done") ?? "",
      flag: String(page.__COMPONENT_BENCH_TASK_DONE__ ?? ""),
      announced,
    },
    focus: surfaceOf(document.activeElement) === document.activeElement ? (document.activeElement?.id ?? "") : "",
    hover: surfaceOf(all("main :hover").at(-1) ?? null)?.id ?? "",
  };
}

export const { place } = screen;

export const hasFocus = (locator: screen.Locator) => screen.find(locator) === document.activeElement;

const repeated = (count: number, forward: string, back: string) =>
  Array<string>(Math.abs(count)).fill(count > 0 ? forward : back);

/** A guess at the keys that bring the focus nearer to something. It is empty if the focus is there. */
export function keysTo(locator: screen.Locator, hasArrows: boolean): string[] {
  const [goal, focused] = [screen.find(locator), document.activeElement];
  if (goal === focused) return [];
  const stops = all(controls).filter((e) => e.tabIndex >= 0 && !e.matches(":disabled") && e.checkVisibility());
  const [from, to] = [stops.indexOf(focused as HTMLElement), stops.indexOf(goal as HTMLElement)];
  if (!goal || from < 0 || to < 0 || modal()) return ["Tab"];
  const tabs = repeated(to - from, "Tab", "Shift+Tab");
  const entries = stops.filter((e) => e.matches(".ctx-surface") && !e.querySelector(".ctx-surface, .ctx-heading"));
  if (!hasArrows || tabs.length <= FEW_TABS || entries.length === 0) return tabs;
  // The arrows work from an entry, and lead to the one that holds the goal, or else is nearest to it.
  const nearest = (stop: number) =>
    Math.max(
      0,
      entries.findLastIndex((e) => stops.indexOf(e) <= stop),
    );
  const [here, there] = [nearest(from), nearest(to)];
  const entry = entries[here] as HTMLElement;
  if (here === there) return tabs;
  if (entry !== focused) return repeated(stops.indexOf(entry) - from, "Tab", "Shift+Tab");
  const arrows = (start: number) => repeated(there - start, "ArrowDown", "ArrowUp");
  const ways = [arrows(here), ["Home", ...arrows(0)], ["End", ...arrows(entries.length - 1)]];
  return ways.reduce((best, way) => (way.length < best.length ? way : best));
}

/** Points that own no menu: the nearest background around a surface, and a control if the frame shows one. */
export function inert(id: string): { background?: Point; control?: Point } {
  const control = all(CONTROL, document.querySelector("[data-frame]") ?? document)
    .filter((c) => !surfaceOf(c) && !inMenu(c))
    .flatMap((c) => screen.hit(c, c.getBoundingClientRect()) ?? [])[0];
  for (let around = document.getElementById(id)?.parentElement; around; around = around.parentElement) {
    for (const p of screen.grid(around.getBoundingClientRect(), 32)) {
      const element = screen.under(p);
      if (element && !surfaceOf(element) && !element.closest(CONTROL) && !inMenu(element)) {
        return { background: p, control };
      }
    }
  }
  return { control };
}

/** A turn of the wheel outside the menus that would move the content around a surface, if any can move. */
export function surroundings(id: string) {
  for (const scroller of screen.scrollersOf(document.getElementById(id))) {
    const room = scroller.scrollHeight - scroller.clientHeight;
    const locked = scroller === document.documentElement && getComputedStyle(document.body).overflowY === "hidden";
    const spot = room > 1 && !locked && screen.wheelSpot(scroller);
    if (spot) return { ...spot, dy: scroller.scrollTop < room / 2 ? 60 : -60 };
  }
  return null;
}

/** How many wheel events have arrived, and the sum of the scroll offsets of the menus and of all else. */
export function offsets() {
  const sum = (elements: Element[]) => elements.reduce((total, e) => total + e.scrollTop + e.scrollLeft, 0);
  const boxes = all("main *").filter((e) => (e.scrollTop || e.scrollLeft) && scrolls(e) && !inMenu(e));
  return { wheels, menus: sum(panels().map(screen.listOf)), page: sum([document.documentElement, ...boxes]) };
}

/** Waits until a wheel turn has arrived and, if it must, has moved something. */
export async function turned(before: ReturnType<typeof offsets>, mustMove: boolean) {
  const deadline = performance.now() + 10_000;
  for (;;) {
    const now = offsets();
    const moved = now.menus !== before.menus || now.page !== before.page;
    if ((now.wheels > before.wheels && (moved || !mustMove)) || performance.now() > deadline) return now;
    await new Promise(requestAnimationFrame);
  }
}
