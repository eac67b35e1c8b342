// Turns the mouse and keyboard into changes of the menu store. The listeners
// capture on the window, so that no library's own handlers come first.

import { handleMenuKey } from "./keyboard";
import type { MenuStore, Point } from "./store";

/** How long a pointer that is heading for a submenu may rest on another row. */
const graceMs = 200;

const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** The level and row under the pointer. The row is -1 on a heading, a divider or the footer. */
function placeOf(event: Event): { depth: number; index: number } | null {
  const panel = closest(event, ".ctx-menu");
  return (
    panel && { depth: Number(panel.dataset.depth), index: Number(closest(event, "[data-row]")?.dataset.row ?? -1) }
  );
}

/** A library may click the focused row when Space is released, though its press has been acted on already. */
function ignoreInMenu(event: KeyboardEvent) {
  if (!placeOf(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

export class MenuInput {
  private pointer: Point = { x: 0, y: 0 };
  private grace: ReturnType<typeof setTimeout> | undefined;
  private waiters: (() => void)[] = [];

  constructor(
    private readonly store: MenuStore,
    ended: AbortSignal,
  ) {
    const options = { capture: true, signal: ended };
    addEventListener("contextmenu", (e) => this.onContextMenu(e), options);
    addEventListener("mousedown", (e) => this.onMouseDown(e), options);
    addEventListener("mousemove", (e) => this.onMouseMove(e), options);
    addEventListener("click", (e) => this.onClick(e), options);
    addEventListener("keydown", (e) => this.onKeyDown(e), options);
    addEventListener("keyup", ignoreInMenu, options);
    addEventListener("scroll", (e) => this.onScroll(e), options);
    addEventListener("focusin", (e) => this.onFocus(e), options);
    // A library would track its own active item from these, and draw the menu again for each.
    for (const type of ["mouseover", "mouseout", "focusin", "focusout"]) {
      addEventListener(type, (e) => closest(e, ".ctx-menu-scroll") && e.stopPropagation(), options);
    }
    ended.addEventListener("abort", () => this.endGrace());
  }

  /** Resolves once no hover is waiting to take effect. */
  idle(): Promise<void> {
    return this.grace === undefined ? Promise.resolve() : new Promise((resolve) => this.waiters.push(resolve));
  }

  onContextMenu(event: MouseEvent) {
    if (!closest(event, "main")) return;
    event.preventDefault();
    if (placeOf(event)) return;
    this.endGrace();
    this.store.open(closest(event, ".ctx-surface")?.id ?? "", { x: event.clientX, y: event.clientY }, false);
  }

  private onMouseDown(event: MouseEvent) {
    this.endGrace();
    if (!placeOf(event)) this.store.close();
    // Focus follows the store, not the press. Scroll bars still drag.
    else event.preventDefault();
  }

  private onClick(event: MouseEvent) {
    const place = placeOf(event);
    if (!place) return;
    if (place.index >= 0) {
      event.stopPropagation();
      this.store.choose(place.depth, place.index, false);
    } else if (event.detail > 1) {
      // A footer can appear under the pointer, and a double-click must not answer its own question.
      event.stopPropagation();
    }
  }

  /** Harnesses and screen readers move the focus themselves, and the next key must act where they put it. */
  private onFocus(event: FocusEvent) {
    const { open } = this.store.get();
    if (!open) return;
    const { focus, levels } = open;
    const place = placeOf(event);
    if (!place) {
      this.store.close();
    } else if (closest(event, ".ctx-confirm")) {
      if (!focus.footer) this.store.focusFooter();
    } else if (place.index >= 0) {
      const known = !focus.footer && place.depth === focus.depth && place.index === levels[place.depth]?.active;
      if (!known) this.store.point(place.depth, place.index, true);
    }
  }

  private onMouseMove(event: MouseEvent) {
    const from = this.pointer;
    this.pointer = { x: event.clientX, y: event.clientY };
    const { open } = this.store.get();
    const place = placeOf(event);
    const level = place && open?.levels[place.depth];
    clearTimeout(this.grace);
    if (!open || !place || !level) return this.endGrace();

    const submenu = document.querySelector(`.ctx-menu[data-depth="${place.depth + 1}"]`);
    const settledHere =
      place.index === level.active && (submenu !== null) === (level.rows[place.index]?.type === "submenu");
    if (settledHere || place.index < 0) return this.endGrace();
    const hover = () => {
      this.store.point(place.depth, place.index, false);
      this.endGrace();
    };
    if (submenu && isHeadingFor(from, this.pointer, submenu.getBoundingClientRect()))
      this.grace = setTimeout(hover, graceMs);
    else hover();
  }

  private onKeyDown(event: KeyboardEvent) {
    this.endGrace();
    const opensMenu = event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey);
    if (opensMenu && !this.store.get().open) {
      const surface =
        closest(event, ".ctx-surface") ?? closest(event, "[role=treeitem]")?.querySelector(".ctx-surface");
      if (surface) {
        const box = surface.getBoundingClientRect();
        this.store.open(surface.id, { x: box.left + Math.min(box.width / 2, 64), y: box.top + box.height / 2 }, true);
      }
    }
    const inMenu = placeOf(event) !== null;
    const taken = opensMenu || handleMenuKey(this.store, event);
    // Keys that the menu leaves alone, such as Ctrl+Enter, are not for a library or a native button either.
    if (taken || inMenu) event.stopPropagation();
    if (taken || (inMenu && (event.key === "Enter" || event.key === " "))) event.preventDefault();
  }

  /** A wheel moves another row under the pointer, with no mousemove to say so. */
  private onScroll(event: Event) {
    const { open } = this.store.get();
    const place = placeOf(event);
    if (!open || !place || !(event.target instanceof HTMLElement)) return;
    if (open.focus.byKeyboard && event.target.scrollTop === Number(event.target.dataset.revealedAt)) return;
    const row = document.elementFromPoint(this.pointer.x, this.pointer.y)?.closest<HTMLElement>("[data-row]");
    const index = row && event.target.contains(row) ? Number(row.dataset.row) : -1;
    if (index !== open.levels[place.depth]?.active) this.store.point(place.depth, index, false);
  }

  private endGrace() {
    clearTimeout(this.grace);
    this.grace = undefined;
    for (const resolve of this.waiters.splice(0)) resolve();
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
