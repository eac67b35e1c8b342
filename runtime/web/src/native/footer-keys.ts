// Takes the footer's keys before the library's popup does, so that they are the same in every library.

import { focusCancelButton, handleFooterKey, isFocusInFooter } from "../menu/footer-focus";
import type { SceneStore } from "../store";

export function listenForFooterKeys(store: SceneStore, ended: AbortSignal) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (!store.footer || (!isFocusInFooter() && event.key !== "Tab")) return;
    event.stopImmediatePropagation(); // Fluent listens on the window too
    event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isFocusInFooter()) {
      focusCancelButton();
    } else if (event.key === "Escape") {
      store.closeMenu();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      document.querySelector<HTMLElement>("[data-confirming]")?.focus({ preventScroll: true });
    } else {
      handleFooterKey(event);
    }
  };
  addEventListener("keydown", onKeyDown, { capture: true, signal: ended });
}
