// Flattens a menu's items into the rows of one panel.

import type { Reasons } from "../model/blocked";
import { labelFor, nameOf, opensModal } from "../model/menus";
import type { Instance, MenuItem } from "../view";

/** A row that can be chosen: an item, or one option of a radio group. */
export interface Choice {
  /** Cut, copy and paste are actions. A confirm row shows a footer. */
  type: "action" | "submenu" | "check" | "radio" | "confirm" | "modal";
  label: string;
  /** Its step in a path. A radio option's is its group's. */
  name: string;
  item: MenuItem;
}

export type Row = Choice | { type: "heading"; label: string } | { type: "divider" };

/** Whether a row can be chosen. Both engines and the store ask only here. */
export function isEnabled(row: Row | undefined, reasons: Reasons): row is Choice {
  return !!row && "item" in row && !row.item.disabled && !reasons.has(row.item);
}

export function isChecked(instance: Instance, row: Choice): boolean {
  if (row.type === "check") return instance.checked.includes(row.name);
  return row.type === "radio" && instance.radios.some(([group, value]) => group === row.name && value === row.label);
}

const flattened = new WeakMap<MenuItem[], Row[][]>();

/** Gives the same array for the same items and number of subjects, so that a level can be known by its rows. */
export function rowsOf(items: MenuItem[], subjects: number): Row[] {
  const bySubjects = flattened.get(items) ?? [];
  flattened.set(items, bySubjects);
  bySubjects[subjects] ??= flatten(items, subjects);
  return bySubjects[subjects];
}

/** No divider is left first, last or beside another. */
function flatten(items: MenuItem[], subjects: number): Row[] {
  return items
    .flatMap((each) => rowsOfItem(each, subjects))
    .filter((row, i, all) => {
      const next = all[i + 1];
      return row.type !== "divider" || (i > 0 && next !== undefined && next.type !== "divider");
    });
}

// A section is fenced by dividers, so that the item after it is not taken for a member.
function section(label: string, rows: Row[]): Row[] {
  return [{ type: "divider" }, { type: "heading", label }, ...rows, { type: "divider" }];
}

function rowsOfItem(item: MenuItem, subjects: number): Row[] {
  const { kind = "action" } = item;
  const [label, name] = [labelFor(item, subjects), nameOf(item)];
  switch (kind) {
    case "divider":
      return [{ type: "divider" }];
    case "group":
      return section(
        label,
        (item.items ?? []).flatMap((each) => rowsOfItem(each, subjects)),
      );
    case "radio":
      return section(
        label,
        (item.options ?? []).map((option) => ({ type: "radio", label: option, name, item })),
      );
    case "submenu":
    case "check":
      return [{ type: kind, label, name, item }];
    default:
      if (opensModal(item)) return [{ type: "modal", label, name, item }];
      return [{ type: kind === "confirm" ? "confirm" : "action", label, name, item }];
  }
}
