// The ways to ask for a menu, in every engine. Each finds a surface and an anchor, and leaves the rest to the store.
// Their listeners capture on the window, so that no library's own come first.

import { after, cancel } from "../clock";
import { closest, menuPanel, surfaceOf } from "../dom";
import type { SceneStore } from "../store";
import type { View } from "../view";
import { type Anchor, anchorAt } from "./anchor";

type Listen = (store: SceneStore, ended: AbortSignal) => void;

/** Opens the menu that a contextmenu event, or a click on a surface's button, asks for. */
export function openByClick(store: SceneStore, event: MouseEvent) {
  if (event.type === "click") return openByButton(store, event);
  if (closest(event, menuPanel)) {
    event.preventDefault();
  } else if (closest(event, "main")) {
    event.preventDefault();
    if (store.view.opener === "button") store.closeMenu();
    else store.open(surfaceOf(event)?.id ?? "", "pointer", anchorAt(event.clientX, event.clientY));
  }
}

const buttonOf = (event: Event) => closest(event, "[data-opens]");

function openByButton(store: SceneStore, event: MouseEvent) {
  const button = buttonOf(event);
  if (!button) return;
  const { x, y, width, height } = button.getBoundingClientRect();
  button.focus({ preventScroll: true }); // Safari does not, and a library returns the focus to what had it
  store.open(button.dataset.opens ?? "", event.detail > 0 ? "pointer" : "keyboard", { x, y, width, height });
}

/** A second click on the button closes its menu. */
const listenForButton: Listen = (store, ended) => {
  const options = { capture: true, signal: ended };
  const ownsMenu = (event: Event) => !!store.menu && buttonOf(event)?.dataset.opens === store.menu.target.element;
  // An engine may close the menu at the press, before the click comes.
  let pressedOwner = false;
  const onMouseDown = (event: MouseEvent) => {
    pressedOwner = ownsMenu(event);
  };
  const onClick = (event: MouseEvent) => {
    if (!buttonOf(event)) return;
    event.stopImmediatePropagation(); // a library would take it for a dismissal of the menu that it opens
    if (ownsMenu(event) || (pressedOwner && event.detail > 0)) store.closeMenu();
    else openByButton(store, event);
  };
  addEventListener("mousedown", onMouseDown, options);
  addEventListener("click", onClick, options);
};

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
    openByClick(store, event);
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
    const surface = surfaceOf(event);
    if (!surface || store.menu || store.view.opener === "button") return;
    const { left, right, top, width, height } = surface.getBoundingClientRect();
    const inset = Math.min(width / 2, keyboardInset);
    const x = store.view.look.dir === "rtl" ? right - inset : left + inset;
    store.open(surface.id, "keyboard", anchorAt(x, top + height / 2));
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
    const surface = surfaceOf(event);
    if (!touch || secondTouch || !surface) return;
    const anchor = anchorAt(touch.clientX, touch.clientY);
    const timer = after(longPressMs, () => {
      press = { anchor, timer, opened: true };
      surface.focus({ preventScroll: true });
      store.open(surface.id, "pointer", anchor);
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

/** With a button for an opener, the right-click and the menu key are heard only to hold back the browser's own menu. */
const listeners: Record<View["opener"], Listen[]> = {
  // A long press comes first, so that it can hold back a late contextmenu event for the menu that it has opened.
  right_click: [listenForLongPress, listenForRightClick, listenForKeyboard],
  button: [listenForRightClick, listenForKeyboard, listenForButton],
};

export function listenForOpeners(store: SceneStore, ended: AbortSignal) {
  for (const listen of listeners[store.view.opener]) listen(store, ended);
}
