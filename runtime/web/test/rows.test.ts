import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { isEnabled as isEnabledOn, type Row, rowsOf } from "../src/menu/rows";
import type { MenuItem } from "../src/view";

const isEnabled = (row: Row) => isEnabledOn(row, new Map());

const divider: MenuItem = { kind: "divider" };
const outline = (...items: MenuItem[]) =>
  rowsOf(items, 1)
    .map((row) => (row.type === "divider" ? "|" : `${row.type}:${row.label}`))
    .join(" ");

test("a section is fenced off from the items around it", () => {
  const group: MenuItem = { kind: "group", label: "G", items: [{ kind: "check", label: "B" }] };
  equal(outline({ label: "A" }, group, { label: "C" }), "action:A | heading:G check:B | action:C");
});

test("no divider comes first, last or twice", () => {
  const radio: MenuItem = { kind: "radio", label: "R", options: ["A"] };
  equal(outline(radio, divider, radio), "heading:R radio:A | heading:R radio:A");
  equal(outline(divider, { label: "A" }, divider, divider), "action:A");
});

test("in a path, an option goes by its group, and only a confirm item loses its ellipsis", () => {
  const rows = rowsOf(
    [{ kind: "radio", label: "Size", options: ["Small"] }, { kind: "confirm", label: "Delete…" }, { label: "Rename…" }],
    1,
  );
  const names = rows.filter(isEnabled).map((row) => row.name);
  deepEqual(names, ["Size", "Delete", "Rename…"]);
});

test("a disabled radio group has no row to choose", () => {
  deepEqual(rowsOf([{ kind: "radio", label: "Size", options: ["Small"], disabled: true }], 1).filter(isEnabled), []);
});

test("the same items give the same array", () => {
  const items = [{ label: "A" }];
  equal(rowsOf(items, 1), rowsOf(items, 1));
});
