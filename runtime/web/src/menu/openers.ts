// The ways to ask for a menu, in every engine. Each finds a surface and an anchor, and leaves the rest to the store.
// Their listeners capture on the window, so that no library's own come first.

import { after, cancel } from "../clock";
import { closest, menuPanel } from "../dom";
import type { SceneStore } from "../store";
import { type Anchor, anchorAt } from "./anchor";

export type Opener = "right_click" | "keyboard" | "long_press";

type Listen = (store: SceneStore, ended: AbortSignal) => void;

/** Opens the menu that a contextmenu event asks for. */
export function openByRightClick(store: SceneStore, event: MouseEvent) {
  if (closest(event, menuPanel)) {
    event.preventDefault();
  } else if (closest(event, "main")) {
    event.preventDefault();
    store.open(closest(event, ".ctx-surface")?.id ?? "", "right_click", anchorAt(event.clientX, event.clientY));
  }
}

const listenForRightClick: Listen = (store, ended) => {
  const options = { capture: true, signal: ended };
  // For Control+click, Safari sends a left press, contextmenu, the release and then a click. That click belongs
  // to the press that opened the menu, and a library would take it for a dismissal.
  let pressOpenedMenu = false;
  const onMouseDown = () => {
    pressOpenedMenu = false;
  };
  const onContextMenu = (event: MouseEvent) => {
    pressOpenedMenu = true;
    openByRightClick(store, event);
  };
  const onClick = (event: MouseEvent) => {
    const byPointer = event.detail > 0;
    if (pressOpenedMenu && byPointer) event.stopImmediatePropagation();
  };
  addEventListener("mousedown", onMouseDown, options);
  addEventListener("contextmenu", onContextMenu, options);
  addEventListener("click", onClick, options);
};

/** How far into its surface a menu opens by keyboard, at most. */
const keyboardInset = 64;

const listenForKeyboard: Listen = (store, ended) => {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ContextMenu" && !(event.key === "F10" && event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const surface = closest(event, ".ctx-surface") ?? closest(event, "[role=treeitem]")?.querySelector(".ctx-surface");
    if (!surface || store.menu) return;
    const { left, top, width, height } = surface.getBoundingClientRect();
    store.open(surface.id, "keyboard", anchorAt(left + Math.min(width / 2, keyboardInset), top + height / 2));
  };
  addEventListener("keydown", onKeyDown, { capture: true, signal: ended });
};

/** A little longer than Android takes to send a contextmenu event of its own. */
const longPressMs = 650;
/** How far a finger may drift, in pixels, and still be holding. */
const longPressSlop = 10;

/** iOS sends no contextmenu event for a held touch. */
const listenForLongPress: Listen = (store, ended) => {
  let press: { anchor: Anchor; timer: number; opened: boolean } | undefined;
  const endPress = () => {
    cancel(press?.timer);
    press = undefined;
  };
  const onTouchStart = (event: TouchEvent) => {
    endPress();
    const [touch, secondTouch] = event.touches;
    const surface = closest(event, ".ctx-surface");
    if (!touch || secondTouch || !surface) return;
    const anchor = anchorAt(touch.clientX, touch.clientY);
    const timer = after(longPressMs, () => {
      press = { anchor, timer, opened: true };
      surface.focus({ preventScroll: true });
      store.open(surface.id, "long_press", anchor);
    });
    press = { anchor, timer, opened: false };
  };
  const onTouchMove = ({ touches: [touch] }: TouchEvent) => {
    if (!press || press.opened || !touch) return;
    if (Math.hypot(touch.clientX - press.anchor.x, touch.clientY - press.anchor.y) > longPressSlop) endPress();
  };
  const onTouchEnd = (event: TouchEvent) => {
    // Otherwise the browser follows the touch with a click, which would close the menu or choose from it.
    if (press?.opened && event.cancelable) event.preventDefault();
    endPress();
  };
  const onContextMenu = (event: MouseEvent) => {
    if (!press?.opened) return endPress();
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const options = { capture: true, signal: ended };
  addEventListener("touchstart", onTouchStart, options);
  addEventListener("touchmove", onTouchMove, options);
  addEventListener("touchend", onTouchEnd, options);
  addEventListener("touchcancel", endPress, options);
  addEventListener("contextmenu", onContextMenu, options);
  ended.addEventListener("abort", endPress);
};

/** A long press comes first, so that it can hold back a late contextmenu event for the menu that it has opened. */
const listeners: Record<Opener, Listen> = {
  long_press: listenForLongPress,
  right_click: listenForRightClick,
  keyboard: listenForKeyboard,
};

export function listenForOpeners(store: SceneStore, ended: AbortSignal) {
  for (const listen of Object.values(listeners)) listen(store, ended);
}
