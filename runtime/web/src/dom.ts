/** Returns the event's target, or its nearest ancestor, that matches the selector. */
export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** Matches each level of a menu, in the shared engine and in the native one. */
export const menuPanel = ".ctx-menu, .ctx-popup";

/** Returns the surface that an event is on. A library's tree keeps the focus on an element around a line. */
export function surfaceOf(event: Event): HTMLElement | null {
  if (closest(event, "[data-kind=search]")) return null;
  const found = closest(event, ".ctx-surface, [role=treeitem]");
  return found?.matches(".ctx-surface") ? found : (found?.querySelector(".ctx-surface") ?? null);
}

/** Returns what has the focus when a surface's menu is asked for: its button if it has one, or else itself. */
export const openerOf = (element: string) =>
  document.querySelector<HTMLElement>(`[data-opens="${element}"]`) ?? document.getElementById(element);
