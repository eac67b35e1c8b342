// The entry point for a page in the native engine, which a plugin imports as "ctxserve/native".
// The library's own popup places, animates, focuses and dismisses the menu. The store still holds the rules.

import type { ComponentType } from "react";
import { start } from "../client";
import type { Kit } from "../kit";
import { layOutAfresh } from "../redraw";
import { listenForFooterKeys } from "./footer-keys";
import { NativeMenu } from "./opening";
import type { PopupProps } from "./popup";
import { trackWaits } from "./waits";
import "../styles/popup.css";

export { PopupBody, Target } from "./parts";
export type { PopupItem, PopupLevel, PopupProps, PopupRow, Submenu } from "./popup";

/**
 * Chromium keeps some of what it drew while a panel was being scaled, which depends on when the frames fell.
 * Laying the icons out again has them drawn afresh, and brings the hover up to date.
 */
function redrawIcons({ target }: Event) {
  if (!(target instanceof Element) || !(target.matches(".ctx-popup") || target.querySelector(".ctx-popup"))) return;
  layOutAfresh([...target.querySelectorAll("svg")]);
}

/** Hydrates the server's HTML, with Popup for its menus. A plugin's src/native.tsx calls it once. */
export function startNative(kit: Kit, Popup: ComponentType<PopupProps>) {
  trackWaits();
  for (const type of ["transitionend", "animationend"]) addEventListener(type, redrawIcons, { capture: true });
  start(kit, { Menu: () => <NativeMenu Popup={Popup} />, listen: listenForFooterKeys });
}
