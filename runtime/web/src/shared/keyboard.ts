// The keys of an open menu, after the WAI-ARIA menu pattern.

import { cancel, expireAfter } from "../clock";
import { arrowKeys } from "../direction";
import type { MenuLayer } from "../layers";
import { handleFooterKey } from "../menu/footer-focus";
import type { SceneStore } from "../store";

/** Letters typed at most this far apart spell one label. */
const typeaheadMs = 500;

/** The search under way. It names its store, so that it does not carry over into the next episode. */
let typeahead: { store: SceneStore; text: string; timer: number } | undefined;

function endTypeahead() {
  cancel(typeahead?.timer);
  typeahead = undefined;
}

/** Returns what has been typed, this key included, or "" if the key is no part of a search. */
function addToTypeahead(store: SceneStore, { key }: KeyboardEvent): string {
  if (key === "Shift") return "";
  const before = typeahead?.store === store ? typeahead.text : "";
  endTypeahead();
  const isCharacter = [...key].length === 1;
  // A space inside a search is part of it, and otherwise chooses.
  if (!isCharacter || (key === " " && !before)) return "";
  typeahead = { store, text: before + key.toLowerCase(), timer: expireAfter(typeaheadMs, endTypeahead) };
  return typeahead.text;
}

/** Returns true if the menu took the key. */
export function handleMenuKey(store: SceneStore, event: KeyboardEvent): boolean {
  const { menu } = store;
  if (!menu || event.ctrlKey || event.metaKey || event.altKey) return false;
  const typed = addToTypeahead(store, event);
  if (event.key === "Escape") {
    store.closeMenu();
    return true;
  }
  if (menu.focus.part === "footer" && handleFooterKey(event)) return true;
  return handleListKey(store, menu, event, typed);
}

function handleListKey(store: SceneStore, menu: MenuLayer, event: KeyboardEvent, typed: string): boolean {
  const { depth } = menu.focus;
  const level = menu.levels[depth];
  if (!level) return false;
  const { rows, active } = level;
  /** Moves to the next enabled row after from, wrapping around, if there is one. */
  const highlightNext = (from: number, step: 1 | -1, accept = (_label: string) => true) => {
    for (let n = 1; n <= rows.length; n++) {
      const index = (from + n * step + rows.length) % rows.length;
      const row = rows[index];
      if (store.isEnabled(row) && accept(row.label)) return store.highlight(depth, index, "keyboard");
    }
  };

  if (typed) {
    // One letter, however often, steps through the rows that start with it. A longer text may stay on its row.
    const [first = ""] = typed;
    const isOneLetter = typed.replaceAll(first, "") === "";
    const text = isOneLetter ? first : typed;
    const from = isOneLetter ? active : Math.max(active, 0) - 1;
    highlightNext(from, 1, (label) => label.toLowerCase().startsWith(text));
    return true;
  }

  const { forward, back } = arrowKeys(store.view.look.dir);
  switch (event.key) {
    case "ArrowDown":
      highlightNext(active, 1);
      break;
    case "ArrowUp":
      highlightNext(Math.max(active, 0), -1);
      break;
    case "Home":
    case "PageUp":
      highlightNext(-1, 1);
      break;
    case "End":
    case "PageDown":
      highlightNext(0, -1);
      break;
    case forward:
      if (rows[active]?.type === "submenu") store.choose(depth, active, "keyboard");
      break;
    case back: {
      // Closes the deepest level, even one that the pointer opened and focus has not entered.
      const parent = Math.min(depth, menu.levels.length - 2);
      if (parent >= 0) store.highlight(parent, menu.levels[parent]?.active ?? -1, "keyboard");
      break;
    }
    case "Enter":
    case " ":
      store.choose(depth, active, "keyboard");
      break;
    case "Tab":
      if (store.footer) store.focusFooter();
      else store.closeMenu();
      break;
    default:
      return false;
  }
  return true;
}
