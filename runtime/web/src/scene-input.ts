// The clicks and keys of the scene itself, in every engine: selecting as in a file manager, and Undo.
// They are heard before an engine's, so a key that closes a menu finds it still open, and does nothing more.

import { arrowKeys, type Dir } from "./direction";
import { closest, surfaceOf } from "./dom";
import { shownEntries } from "./model/arrange";
import { isEntry, type Part } from "./model/scene-index";
import { type Gesture, shownBeside } from "./model/selection";
import type { SceneStore } from "./store";

/** Matches what has a use of its own for a click or for Space. */
const control = "input, label, button, th, [data-control]";
const textField = "input:not([type=checkbox], [type=range])";

function stepOf(key: string, dir: Dir): number | undefined {
  const { forward, back } = arrowKeys(dir);
  const steps = { ArrowDown: 1, [forward]: 1, End: Infinity, ArrowUp: -1, [back]: -1, Home: -Infinity };
  return steps[key];
}

const hasCommandKey = (event: MouseEvent | KeyboardEvent) => event.ctrlKey || event.metaKey;

const isShortcut = (event: KeyboardEvent, letter: string) =>
  hasCommandKey(event) && !event.shiftKey && event.key.toLowerCase() === letter;

const rangeGesture = (event: MouseEvent | KeyboardEvent): Gesture => (hasCommandKey(event) ? "extend" : "range");

export function listenInScene(store: SceneStore, ended: AbortSignal) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || closest(event, textField) || !handleKey(store, event)) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // a library's tree has keys of its own
  };
  const options = { capture: true, signal: ended };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("click", (event) => selectByClick(store, event), options);
}

function selectByClick(store: SceneStore, event: MouseEvent) {
  const part = store.model.part(surfaceOf(event)?.id);
  if (!part || closest(event, control)) return;
  if (!isEntry(part)) {
    if (!event.shiftKey && !hasCommandKey(event)) store.clearSelection();
  } else if (event.shiftKey) {
    store.select(part.element, rangeGesture(event));
  } else {
    store.select(part.element, hasCommandKey(event) ? "toggle" : "only");
  }
}

/** Returns true if the scene took the key. */
function handleKey(store: SceneStore, event: KeyboardEvent): boolean {
  // Left to the browser, this would undo typing in a field that no longer has the focus.
  if (isShortcut(event, "z")) {
    store.undo();
    return true;
  }
  if (!store.view.selection || store.get().layers.length > 0) return false;
  const { model } = store;
  const focused = model.part(surfaceOf(event)?.id);
  if (event.key === "Escape") {
    store.clearSelection();
    return true;
  }
  if (isShortcut(event, "a")) {
    const shown = shownEntries(model);
    const inBox = focused ?? shown.find(({ element }) => element === model.state.anchor) ?? shown[0];
    if (inBox) store.select(inBox.element, "all");
    return true;
  }
  if (!focused || closest(event, "th, [data-control]")) return false;
  if (event.key === " " && isEntry(focused) && !closest(event, control)) {
    store.select(focused.element, event.shiftKey ? rangeGesture(event) : "toggle");
    return true;
  }
  const step = stepOf(event.key, store.view.look.dir);
  if (step) moveFocus(store, focused, step, event);
  return step !== undefined;
}

/** With Shift the selection follows, and so the focus keeps to one box. From a list, it goes to that list's entries. */
function moveFocus(store: SceneStore, from: Part, step: number, event: KeyboardEvent) {
  const { model } = store;
  const keepsToBox = event.shiftKey || !isEntry(from);
  const shown = keepsToBox ? shownBeside(model, from) : shownEntries(model).map(({ element }) => element);
  const to = shown[Math.max(0, Math.min(shown.indexOf(from.element) + step, shown.length - 1))];
  if (!to) return;
  document.getElementById(to)?.focus();
  if (!event.shiftKey) return;
  const { selection, anchor = "" } = model.state;
  const hasRange = selection.includes(from.element) && shown.includes(anchor);
  if (!hasRange) store.select(from.element, "only");
  store.select(to, rangeGesture(event));
}
