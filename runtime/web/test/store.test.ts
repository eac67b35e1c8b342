import { deepEqual, equal, notEqual } from "node:assert/strict";
import { test } from "node:test";
import { anchorAt } from "../src/menu/anchor";
import { opened } from "./menus";

const expand = (...path: string[]) => ({ type: "expand", target: "a", path });

test("opening names the target, and only the keyboard highlights a row", () => {
  deepEqual(opened().opening, [{ type: "open", target: "a" }]);
  deepEqual(opened().active(), [null]);
  deepEqual(opened("keyboard").active(), ["Open"]);
});

test("a menu has one target, and a footer is a layer above it", () => {
  const { store, click } = opened();
  const shown = () => [store.menu?.target.element, store.get().layers.map(({ kind }) => kind)];
  click("Delete…");
  deepEqual(shown(), ["s0", ["menu", "footer"]]);
  store.open("s1", "pointer", anchorAt(0, 0));
  deepEqual(shown(), ["s1", ["menu"]]);
  store.closeMenu();
  deepEqual(shown(), [undefined, []]);
});

test("opening again starts afresh", () => {
  const { store, click, active } = opened();
  click("Delete…");
  const before = store.menu?.serial;
  store.open("s0", "pointer", anchorAt(0, 0));
  deepEqual([active(), store.footer], [[null], undefined]);
  notEqual(store.menu?.serial, before);
});

test("a surface with no menu closes the open one, and that is reported once", () => {
  const { store, events } = opened();
  store.open("decoy", "pointer", anchorAt(0, 0));
  deepEqual(store.get().layers, []);
  store.closeMenu();
  deepEqual(events(), [{ type: "close" }]);
});

test("hovering reports each change of the open submenus, and nothing else", () => {
  const { hover, events, active } = opened();
  for (const label of ["Open", "Share", "Share", "Export", "PDF"]) hover(label);
  deepEqual(active(), ["Share", "Export", "PDF"]);
  for (const label of ["Revoke…", "Pinned"]) hover(label);
  deepEqual(active(), ["Pinned"]);
  deepEqual(events(), [expand("Share"), expand("Share", "Export"), expand("Share"), expand()]);
});

test("an action is reported with its whole path, and closes the menu with no close event", () => {
  const { store, click, events } = opened();
  for (const label of ["Share", "Export", "PDF"]) click(label);
  deepEqual(events().slice(2), [{ type: "activate", target: "a", path: ["Share", "Export", "PDF"] }]);
  deepEqual(store.get().layers, []);
});

test("a disabled row and a heading take no highlight and no click", () => {
  for (const label of ["Paste", "Size"]) {
    const { hover, click, events, active } = opened();
    hover("Open");
    hover(label);
    click(label);
    deepEqual([active(), events()], [[null], []]);
  }
});

test("a check flips and leaves the menu open", () => {
  const { store, click, events, active } = opened();
  for (const value of [true, false]) {
    click("Pinned");
    deepEqual(events(), [{ type: "check", target: "a", path: ["Pinned"], value }]);
    deepEqual(store.model.instance("s0").checked, value ? ["Pinned"] : []);
    deepEqual(active(), ["Pinned"]);
  }
});

test("a radio is reported under its group, and is kept for its own target alone", () => {
  const { store, click, events, active } = opened();
  click("Large");
  deepEqual(events(), [{ type: "radio", target: "a", path: ["Size"], value: "Large" }]);
  deepEqual(active(), ["Large"]);
  store.closeMenu();
  const [s0, s1] = ["s0", "s1"].map((element) => store.model.instance(element));
  deepEqual([s0?.radios, s1?.radios], [[["Size", "Large"]], [["Size", "Small"]]]);
});

for (const type of ["confirm", "cancel"] as const) {
  test(`${type} answers the row that asked, wherever the pointer has gone in its panel`, () => {
    const { store, hover, click, events } = opened();
    click("Delete…");
    hover("Open");
    store.answer(type);
    const asked = { target: "a", path: ["Delete"] };
    deepEqual(events(), [
      { type: "request", ...asked },
      { type, ...asked },
    ]);
    deepEqual(store.get().layers, []);
  });
}

test("a footer goes with its panel, and cannot be answered afterwards", () => {
  const { store, hover, click, events } = opened();
  hover("Share");
  click("Revoke…");
  hover("Export");
  equal(store.footer?.row.name, "Revoke");
  hover("Open");
  hover("Share");
  events();
  store.answer("confirm");
  deepEqual([store.footer, events()], [undefined, []]);
});

test("a subscriber hears of changes until it leaves, and an old snapshot never changes", () => {
  const { store, click } = opened();
  const before = store.get();
  const copy = JSON.stringify(before);
  let heard = store.get();
  const leave = store.subscribe(() => {
    heard = store.get();
  });
  click("Pinned");
  click("Large");
  equal(heard, store.get());
  leave();
  store.closeMenu();
  notEqual(heard, store.get());
  equal(JSON.stringify(before), copy);
});
