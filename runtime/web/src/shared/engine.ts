// The shared engine: turns the mouse and keyboard into changes of the store.

import { after, cancel } from "../clock";
import { closest } from "../dom";
import type { Engine } from "../engine";
import type { Point } from "../menu/anchor";
import type { SceneStore } from "../store";
import { handleMenuKey } from "./keyboard";
import { SharedMenu } from "./panels";

/** How long a pointer that is heading for a submenu may rest on another row. */
const graceMs = 200;

/** The level and row under the pointer. The row is -1 on a heading, a divider or the footer. */
function rowAt(event: Event): { depth: number; index: number } | null {
  const panel = closest(event, ".ctx-menu");
  if (!panel) return null;
  return { depth: Number(panel.dataset.depth), index: Number(closest(event, "[data-row]")?.dataset.row ?? -1) };
}

/** A library may click the focused row when Space is released, though its press has been acted on already. */
function ignoreInMenu(event: KeyboardEvent) {
  if (!rowAt(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A library would track its own active item from the hover and the focus, and draw the menu again each time. */
function hideFromLibrary(event: Event) {
  if (closest(event, ".ctx-menu-scroll")) event.stopPropagation();
}

export const sharedEngine: Engine = { Menu: SharedMenu, listen: (store, ended) => new MenuInput(store, ended) };

class MenuInput {
  private pointer: Point = { x: 0, y: 0 };
  /** The timer of a hover that waits for the grace period to end. */
  private grace: number | undefined;

  constructor(
    private readonly store: SceneStore,
    ended: AbortSignal,
  ) {
    const options = { capture: true, signal: ended };
    addEventListener("contextmenu", () => this.endGrace(), options);
    addEventListener("mousedown", (e) => this.onMouseDown(e), options);
    addEventListener("mousemove", (e) => this.onMouseMove(e), options);
    addEventListener("click", (e) => this.onClick(e), options);
    addEventListener("keydown", (e) => this.onKeyDown(e), options);
    addEventListener("keyup", ignoreInMenu, options);
    addEventListener("scroll", (e) => this.onScroll(e), options);
    addEventListener("focusin", (e) => this.onFocus(e), options);
    for (const type of ["mouseover", "mouseout", "focusin", "focusout"]) {
      addEventListener(type, hideFromLibrary, options);
    }
    ended.addEventListener("abort", () => this.endGrace());
  }

  private onMouseDown(event: MouseEvent) {
    this.endGrace();
    // In a menu the focus follows the store, not the press. Scroll bars still drag.
    if (rowAt(event)) event.preventDefault();
    else this.store.closeMenu();
  }

  private onClick(event: MouseEvent) {
    const hit = rowAt(event);
    if (!hit || hit.index < 0) return;
    event.stopPropagation();
    this.store.choose(hit.depth, hit.index, "pointer");
  }

  /** Harnesses and screen readers move the focus themselves, and the next key must act where they put it. */
  private onFocus(event: FocusEvent) {
    const { menu } = this.store;
    if (!menu) return;
    const { focus, levels } = menu;
    const hit = rowAt(event);
    if (!hit) {
      this.store.closeMenu();
    } else if (closest(event, ".ctx-confirm")) {
      if (focus.part !== "footer") this.store.focusFooter();
    } else if (hit.index >= 0) {
      const known = focus.part === "rows" && hit.depth === focus.depth && hit.index === levels[hit.depth]?.active;
      if (!known) this.store.highlight(hit.depth, hit.index, "keyboard");
    }
  }

  private onMouseMove(event: MouseEvent) {
    const from = this.pointer;
    this.pointer = { x: event.clientX, y: event.clientY };
    const { menu } = this.store;
    const hit = rowAt(event);
    const level = hit && menu?.levels[hit.depth];
    this.endGrace();
    if (!menu || !hit || !level) return;
    // The rows that the pointer crossed on its way must not look like the one being confirmed.
    if (closest(event, ".ctx-confirm") && menu.focus.part !== "footer") return this.store.focusFooter();

    const submenu = document.querySelector(`.ctx-menu[data-depth="${hit.depth + 1}"]`);
    const wantsSubmenu = level.rows[hit.index]?.type === "submenu";
    const isHovered = hit.index === level.active && wantsSubmenu === (submenu !== null);
    if (isHovered || hit.index < 0) return;
    const hover = () => this.store.highlight(hit.depth, hit.index, "pointer");
    if (submenu && isHeadingFor(from, this.pointer, submenu.getBoundingClientRect())) {
      this.grace = after(graceMs, hover);
    } else {
      hover();
    }
  }

  private onKeyDown(event: KeyboardEvent) {
    this.endGrace();
    const inMenu = rowAt(event) !== null;
    const taken = handleMenuKey(this.store, event);
    // Keys that the menu leaves alone, such as Ctrl+Enter, are not for a library or a native button either.
    if (taken || inMenu) event.stopPropagation();
    if (taken || (inMenu && (event.key === "Enter" || event.key === " "))) event.preventDefault();
  }

  /** A wheel moves another row under the pointer, with no mousemove to say so. */
  private onScroll(event: Event) {
    const { menu } = this.store;
    const hit = rowAt(event);
    if (!menu || !hit || !(event.target instanceof HTMLElement)) return;
    if (menu.focus.device === "keyboard" && event.target.scrollTop === Number(event.target.dataset.revealedAt)) return;
    const row = document.elementFromPoint(this.pointer.x, this.pointer.y)?.closest<HTMLElement>("[data-row]");
    const index = row && event.target.contains(row) ? Number(row.dataset.row) : -1;
    if (index !== menu.levels[hit.depth]?.active) this.store.highlight(hit.depth, index, "pointer");
  }

  private endGrace() {
    cancel(this.grace);
  }
}

/** Reports whether the line from one point through the next meets the box's near edge. */
function isHeadingFor(from: Point, to: Point, box: DOMRect): boolean {
  const edge = box.left >= to.x ? box.left : box.right;
  const dx = to.x - from.x;
  if (dx * (edge - to.x) <= 0) return false;
  const y = to.y + ((to.y - from.y) * (edge - to.x)) / dx;
  return y >= box.top - 8 && y <= box.bottom + 8;
}
