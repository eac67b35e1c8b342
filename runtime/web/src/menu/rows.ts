// Flattens a menu's items into the rows of one panel.

import type { MenuItem, Target } from "../view";

/** A row that can be chosen: an item, or one option of a radio group. */
export interface Choice {
  type: "action" | "submenu" | "check" | "radio" | "confirm";
  label: string;
  /** Its step in a path. A radio option's is its group's. */
  name: string;
  item: MenuItem;
}

export type Row = Choice | { type: "heading"; label: string } | { type: "divider" };

/** Why each item that needs something is disabled for now. */
export type Reasons = ReadonlyMap<MenuItem, string>;

/** Whether a row can be chosen. Both engines and the store ask only here. */
export function isEnabled(row: Row | undefined, reasons: Reasons): row is Choice {
  return !!row && "item" in row && !row.item.disabled && !reasons.has(row.item);
}

/** Lists the actions and confirm items at every level. */
export function commandsIn(items: MenuItem[]): Choice[] {
  return rowsOf(items).flatMap((row) => {
    if (row.type === "submenu") return commandsIn(row.item.items ?? []);
    return row.type === "action" || row.type === "confirm" ? [row] : [];
  });
}

export function isChecked(target: Target, row: Choice): boolean {
  if (row.type === "check") return target.checked.includes(row.label);
  return row.type === "radio" && target.radios.some(([group, value]) => group === row.name && value === row.label);
}

const flattened = new WeakMap<MenuItem[], Row[]>();

/** Gives the same array for the same items, so that a level can be known by its rows. */
export function rowsOf(items: MenuItem[]): Row[] {
  const rows = flattened.get(items) ?? flatten(items);
  flattened.set(items, rows);
  return rows;
}

/** No divider is left first, last or beside another. */
function flatten(items: MenuItem[]): Row[] {
  return items.flatMap(rowsOfItem).filter((row, i, all) => {
    const next = all[i + 1];
    return row.type !== "divider" || (i > 0 && next !== undefined && next.type !== "divider");
  });
}

// A section is fenced by dividers, so that the item after it is not taken for a member.
function section(label: string, rows: Row[]): Row[] {
  return [{ type: "divider" }, { type: "heading", label }, ...rows, { type: "divider" }];
}

function rowsOfItem(item: MenuItem): Row[] {
  const { kind = "action", label = "" } = item;
  switch (kind) {
    case "divider":
      return [{ type: "divider" }];
    case "group":
      return section(label, (item.items ?? []).flatMap(rowsOfItem));
    case "radio":
      return section(
        label,
        (item.options ?? []).map((option) => ({ type: "radio", label: option, name: label, item })),
      );
    default:
      return [{ type: kind, label, name: kind === "confirm" ? label.replace(/…$/, "") : label, item }];
  }
}
