import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import type { Dir } from "../src/direction";
import type { MenuLayer } from "../src/layers";
import { placeMenu } from "../src/shared/place";
import { opened } from "./menus";

Object.assign(globalThis, {
  document: { documentElement: { clientWidth: 1280, clientHeight: 720 } },
  getComputedStyle: () => ({ fontSize: "14px" }),
});

const width = 200;
const rowHeight = 30;
const padding = 5;

/** Stands in for the browser's layout of a panel. Its third row is the one whose submenu is open. */
class Panel {
  style = { left: "", top: "" };
  footer = 0;
  scroller = { style: { maxHeight: "" }, scrollTop: 0, ...this.row(0), querySelectorAll: () => this.rows() };

  constructor(private count = 4) {}

  getBoundingClientRect() {
    const [left = 0, top = 0] = [this.style.left, this.style.top].map((px) => Number.parseFloat(px) || 0);
    const inside = Number.parseFloat(this.scroller.style.maxHeight) || this.count * rowHeight;
    const height = inside + 2 * padding + this.footer;
    return { left, top, width, height, right: left + width, bottom: top + height };
  }

  querySelector(selector: string) {
    return selector === ".ctx-menu-scroll" ? this.scroller : this.row(selector.includes("aria-expanded") ? 2 : 0);
  }

  private rows = () => Array.from({ length: this.count }, (_, i) => this.row(i));

  private row(i: number) {
    const top = () => this.getBoundingClientRect().top + padding + i * rowHeight;
    return { getBoundingClientRect: () => ({ top: top(), height: rowHeight }) };
  }
}

/** Places as many levels of Share > Export as there are panels, and gives their corners. */
function place(
  x: number,
  y: number,
  panels = [new Panel()],
  maxRows = 0,
  size = { width: 0, height: 0 },
  dir: Dir = "ltr",
) {
  const { store, hover } = opened();
  for (const label of ["Share", "Export"].slice(0, panels.length - 1)) hover(label);
  placeMenu(
    { ...store.menu, anchor: { x, y, ...size }, maxRows } as MenuLayer,
    panels as unknown as HTMLElement[],
    dir,
  );
  return panels.map((panel) => panel.getBoundingClientRect()).map(({ left, top }) => [left, top]);
}

test("a menu opens just off the pointer, and flips on each axis where it would not fit", () => {
  deepEqual(place(100, 100), [[102, 102]]);
  deepEqual(place(1074, 584), [[1076, 586]]);
  deepEqual(place(1075, 584), [[873, 586]]);
  deepEqual(place(1074, 585), [[1076, 453]]);
});

test("a menu opens below an anchor that has a size, and flips to end above it, never over it", () => {
  const button = { width: 30, height: 20 };
  deepEqual(place(100, 100, [new Panel()], 0, button), [[102, 122]]);
  deepEqual(place(1200, 600, [new Panel()], 0, button), [[1028, 468]]);
});

test("a menu that fits neither above nor below the pointer shifts onto the screen", () => {
  deepEqual(place(100, 360, [new Panel(16)]), [[102, 226]]);
});

test("a footer that no longer fits moves the menu up, and does not flip it", () => {
  const panel = new Panel();
  place(100, 560, [panel]);
  panel.footer = 60;
  deepEqual(place(100, 560, [panel]), [[102, 526]]);
});

test("maxRows cuts a longer root panel half-way through the next row, and no other panel", () => {
  const [long, submenu, exact] = [new Panel(20), new Panel(20), new Panel(6)];
  place(100, 100, [long, submenu], 6);
  place(100, 100, [exact], 6);
  const heights = [long, submenu, exact].map((panel) => panel.scroller.style.maxHeight);
  deepEqual(heights, ["195px", "", ""]);
});

test("a submenu's first row is level with the row that opened it", () => {
  deepEqual(place(100, 100, [new Panel(), new Panel()])[1], [302, 162]);
});

test("a submenu that would fit on the right goes left if its own submenu would not", () => {
  equal(place(800, 100, [new Panel(), new Panel()])[1]?.[0], 602);
});

test("wherever the pointer is, three levels are on screen, side by side, in one direction", () => {
  for (let x = 0; x < 1280; x += 7.5) {
    for (let y = 0; y < 720; y += 47.5) {
      const panels = [new Panel(), new Panel(12), new Panel(8)];
      const [a = 0, b = 0, c = 0] = place(x, y, panels).map(([left]) => left);
      ok(Math.abs(b - a) === width && c - b === b - a, `from ${x},${y} the levels are at ${[a, b, c]}`);
      for (const { left, top, right, bottom } of panels.map((panel) => panel.getBoundingClientRect())) {
        ok(left >= 4 && top >= 4 && right <= 1276 && bottom <= 716, `from ${x},${y} a level is at ${left},${top}`);
        ok(Number.isInteger(left) && Number.isInteger(top), `from ${x},${y} a level is between pixels`);
      }
    }
  }
});

test("right to left, each level is where a mirror would show it", () => {
  for (const size of [
    { width: 0, height: 0 },
    { width: 30, height: 20 },
  ]) {
    for (let x = 0; x < 1250; x += 25) {
      const levels = () => [new Panel(16), new Panel(12), new Panel(8)];
      const reflected = place(x, 300, levels(), 0, size).map(([left = 0, top]) => [1280 - left - width, top]);
      deepEqual(place(1280 - x - size.width, 300, levels(), 0, size, "rtl"), reflected, `from ${x}`);
    }
  }
});
