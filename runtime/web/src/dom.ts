/** Returns the event's target, or its nearest ancestor, that matches the selector. */
export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** Matches each level of a menu, in the shared engine and in the native one. */
export const menuPanel = ".ctx-menu, .ctx-popup";
