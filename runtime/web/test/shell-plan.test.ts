import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { planShell } from "../src/scene/shell-plan";
import type { Look, View } from "../src/view";

const times = <T>(n: number, make: (i: number) => T) => Array.from({ length: n }, (_, i) => make(i));

const shell = {
  stats: times(6, (i) => ({ label: `Figure ${i}` })),
  charts: times(3, (i) => ({ title: `Chart ${i}`, media: "bars" })),
  lists: times(6, (i) => ({ title: `List ${i}`, rows: [] })),
};

function planFor(width: number, placement: Look["placement"], clutter: Look["clutter"] = "high") {
  return planShell({ width: 1280, shell, frame: { kind: "card", width }, look: { placement, clutter } } as View);
}

test("beside a wide frame at high clutter, a side with no column gets panels, with or without navigation", () => {
  const { right: withNav } = planFor(1000, "top_left");
  deepEqual([withNav.nav, withNav.columns, withNav.spare.length], [true, [], 2]);
  const { left, right } = planFor(900, "center");
  deepEqual([left.columns, left.spare], [[shell.charts], []]);
  deepEqual([right.nav, right.rail, right.spare.length], [false, false, 2]);
});

test("with less clutter, or too little room, such a side gets a rail", () => {
  for (const { right } of [planFor(900, "center", "medium"), planFor(1000, "center")]) {
    deepEqual([right.rail, right.spare], [true, []]);
  }
});

test("no panel is shown twice, and high clutter always shows some", () => {
  for (const placement of ["center", "off_center", "top_left", "bottom_right"] as const) {
    for (let width = 300; width <= 1240; width += 20) {
      const { left, right, above, below } = planFor(width, placement);
      const panels = [left.columns, left.spare, right.columns, right.spare, above.panels, below.panels].flat(2);
      ok(panels.length > 0, `${placement} at ${width} px`);
      equal(new Set(panels).size, panels.length, `${placement} at ${width} px`);
    }
  }
});
