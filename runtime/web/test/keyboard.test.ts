import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { idle } from "../src/clock";
import type { Dir } from "../src/direction";
import type { Device } from "../src/layers";
import { handleMenuKey } from "../src/shared/keyboard";
import { opened } from "./menus";

/** An open menu, in a page that has the footer's two buttons with the focus on cancel. */
function withKeyboard(device: Device = "keyboard", dir: Dir = "ltr") {
  const menu = opened(device, dir);
  const buttons = (["cancel", "confirm"] as const).map((type) => ({
    click: () => menu.store.answer(type),
    focus() {
      page.activeElement = this;
    },
  }));
  const page = { activeElement: buttons[0], querySelectorAll: () => buttons };
  Object.assign(globalThis, { document: page });
  const press = (key: string, more = {}) => handleMenuKey(menu.store, { key, ...more } as KeyboardEvent);
  const pressAll = (keys: string) => {
    for (const key of keys.split(" ")) press(key === "Space" ? " " : key);
  };
  return { ...menu, press, pressAll };
}

// Each starts on Open, the first enabled row.
const moves: [keys: string, active: string[]][] = [
  ["ArrowDown", ["Share"]],
  ["ArrowDown ArrowDown ArrowDown", ["Small"]],
  ["ArrowUp", ["Delete…"]],
  ["End ArrowDown", ["Open"]],
  ["End Home", ["Open"]],
  ["PageDown", ["Delete…"]],
  ["PageDown PageUp", ["Open"]],
  ["p", ["Pinned"]],
  ["S s", ["Small"]],
  ["z", ["Open"]],
  ["S m a", ["Small"]],
  ["s h Shift A r", ["Share"]],
  ["o p Space d", ["Open"]],
  ["z Space", ["Open"]],
  ["s ArrowUp p", ["Pinned"]],
  ["ArrowRight", ["Open"]],
  ["ArrowLeft", ["Open"]],
  ["ArrowDown ArrowRight", ["Share", "Export"]],
  ["ArrowDown Enter Space", ["Share", "Export", "PDF"]],
  ["ArrowDown ArrowRight ArrowRight ArrowLeft ArrowDown", ["Share", "Revoke…"]],
  ["ArrowDown ArrowRight ArrowRight Escape", []],
  ["Tab", []],
];
for (const [keys, want] of moves) {
  test(`${keys} leads to ${want.join(" > ") || "a closed menu"}, and chooses nothing`, () => {
    const { pressAll, active, events } = withKeyboard();
    pressAll(keys);
    deepEqual(active(), want);
    const chosen = events().filter(({ type }) => type !== "expand" && type !== "close");
    deepEqual(chosen, []);
  });
}

const choices: [keys: string, events: string[]][] = [
  ["Enter", ["activate"]],
  ["p i Enter", ["check"]],
  ["s ArrowUp Space", ["activate"]],
  ["End Enter Enter", ["request", "cancel"]],
  ["End Enter Tab Space", ["request", "confirm"]],
  ["End Enter ArrowRight ArrowLeft Enter", ["request", "cancel"]],
  ["End Enter ArrowUp Tab Enter", ["request", "cancel"]],
  ["End Enter Escape", ["request", "close"]],
];
for (const [keys, want] of choices) {
  test(`${keys} reports ${want.join(", ")}`, () => {
    const { pressAll, events } = withKeyboard();
    pressAll(keys);
    const types = events().map(({ type }) => type);
    deepEqual(types, want);
  });
}

test("with no highlight, Down starts at the top, Up at the bottom, and Enter does nothing", () => {
  for (const [key, want] of Object.entries({ ArrowDown: "Open", ArrowUp: "Delete…", Enter: null })) {
    const { press, active, events } = withKeyboard("pointer");
    press(key);
    deepEqual([active(), events()], [[want], []]);
  }
});

test("a search is over once the page has been idle", async () => {
  const { pressAll, events } = withKeyboard();
  pressAll("p");
  await idle();
  pressAll("Space");
  deepEqual(events(), [{ type: "check", target: "a", path: ["Pinned"], value: true }]);
});

test("Left closes a submenu that the pointer opened", () => {
  const { hover, press, active } = withKeyboard("pointer");
  hover("Share");
  press("ArrowLeft");
  deepEqual(active(), ["Share"]);
});

test("a held Enter does not answer the footer that it showed", () => {
  const { press, pressAll, events } = withKeyboard();
  pressAll("End Enter");
  press("Enter", { repeat: true });
  deepEqual(events(), [{ type: "request", target: "a", path: ["Delete"] }]);
});

test("shortcuts, function keys and a closed menu leave the key to the page", () => {
  const { store, press } = withKeyboard();
  for (const modifier of ["ctrlKey", "metaKey", "altKey"]) equal(press("p", { [modifier]: true }), false);
  equal(press("F5"), false);
  equal(press("z"), true);
  store.closeMenu();
  equal(press("ArrowDown"), false);
});

test("right to left, the left arrow enters a submenu and the right arrow leaves it", () => {
  const { pressAll, active } = withKeyboard("keyboard", "rtl");
  pressAll("ArrowDown ArrowRight");
  deepEqual(active(), ["Share"]);
  pressAll("ArrowLeft");
  deepEqual(active(), ["Share", "Export"]);
  pressAll("ArrowRight");
  deepEqual(active(), ["Share"]);
});
