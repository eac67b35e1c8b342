// Shows whose menu is open. It changes the DOM directly, so that opening a menu does not render the scene again.

import { menuPanel } from "../dom";
import type { SceneStore } from "../store";
import type { Anchor } from "./anchor";

/** The room in pixels that the owner's name needs above a menu. */
const nameHeight = 28;

/** Outlines the target of the open menu. */
export function markMenuOwner(store: SceneStore, ended: AbortSignal) {
  let owner: HTMLElement | null = null;
  const unsubscribe = store.subscribe(() => {
    owner?.removeAttribute("data-menu-owner");
    owner = document.getElementById(store.menu?.target.element ?? "");
    owner?.setAttribute("data-menu-owner", "");
  });
  // A popup may close a submenu as it is unmounted, when the next episode's targets have the same ids.
  ended.addEventListener("abort", unsubscribe);
  const onScroll = () => {
    if (owner && store.menu) nameScrolledOwner(owner, store.menu.anchor);
  };
  addEventListener("scroll", onScroll, { capture: true, signal: ended });
}

/** A menu stays put when the page scrolls. Once its owner has gone from under it, it carries the owner's name. */
function nameScrolledOwner(owner: HTMLElement, anchor: Anchor) {
  const root = document.querySelector<HTMLElement>(menuPanel);
  if (!root) return;
  const { top, bottom } = owner.getBoundingClientRect();
  const name = nameOf(owner);
  if (name && (anchor.y + anchor.height < top || anchor.y > bottom)) root.dataset.ownerName = name;
  else delete root.dataset.ownerName;
  root.toggleAttribute("data-name-below", root.getBoundingClientRect().top < nameHeight);
}

/** A cell goes by its row's label and its column's heading. */
function nameOf(surface: HTMLElement): string | null {
  if (!(surface instanceof HTMLTableCellElement)) return surface.ariaLabel;
  const heading = surface.closest("table")?.rows[0]?.cells[surface.cellIndex];
  return heading ? `${surface.parentElement?.firstChild?.textContent} · ${heading.textContent}` : null;
}
