// What a menu's items are.

import type { Menu, MenuItem } from "../view";

export const asksForName = ({ kind }: MenuItem) => kind === "rename" || kind === "create";

/** Whether choosing the item asks or tells something first, in a footer or a modal. */
const opensDialog = (item: MenuItem) => item.kind === "confirm" || item.kind === "properties" || asksForName(item);

export const opensModal = (item: MenuItem) => opensDialog(item) && (item.kind !== "confirm" || !!item.modal);

/** Whether the item acts on its target's place, whatever is selected. */
export const actsOnPlace = ({ kind }: MenuItem) => kind === "paste" || kind === "create";

export const withoutEllipsis = (label: string) => label.replace(/…$/, "");

/** The item's step in a path. */
export function nameOf(item: MenuItem): string {
  const { label = "" } = item;
  return opensDialog(item) ? withoutEllipsis(label) : label;
}

/** What the item shows while its menu has that many subjects. */
export function labelFor({ label = "", many }: MenuItem, subjects: number): string {
  return subjects > 1 && many ? many.replace(/\{n\}/g, String(subjects)) : label;
}

/** Lists every item but groups and dividers, with its path. */
export function allItems({ items }: Menu, parent: string[] = []): { item: MenuItem; path: string[] }[] {
  return items.flatMap((item) => {
    const inside = { items: item.items ?? [] };
    if (item.kind === "group" || item.kind === "divider") return allItems(inside, parent);
    const path = [...parent, nameOf(item)];
    return [{ item, path }, ...allItems(inside, path)];
  });
}
