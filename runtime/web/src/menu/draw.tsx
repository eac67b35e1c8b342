// Turns a level's rows into what a kit draws, in either engine.

import { Icon } from "../icon";
import type { Attrs, MenuRow } from "../kit";
import type { Reasons } from "../model/blocked";
import type { Instance } from "../view";
import { type Choice, isChecked, isEnabled, type Row } from "./rows";

const roles = { check: "menuitemcheckbox", radio: "menuitemradio" };

const toggleOf = ({ type }: Choice) => (type === "check" || type === "radio" ? type : undefined);

/** `confirming` is the row whose footer is showing. */
export function drawRows(rows: Row[], instance: Instance, reasons: Reasons, confirming?: Choice): MenuRow[] {
  const inset = rows.some((row) => "item" in row && (row.item.icon || toggleOf(row)));
  return rows.map((row, index) => {
    const key = String(index);
    if (row.type === "divider") return { key, type: "divider" };
    if (row.type === "heading") return { key, type: "heading", label: row.label, attrs: { "data-heading": "" } };

    const { icon, shortcut, danger = false } = row.item;
    const disabled = !isEnabled(row as Row, reasons);
    const toggle = toggleOf(row);
    const checked = isChecked(instance, row);
    const submenu = row.type === "submenu";
    const attrs: Attrs = {
      role: toggle ? roles[toggle] : "menuitem",
      tabIndex: -1,
      "data-row": index,
      ...(disabled && { "aria-disabled": true }),
      ...(toggle && { "aria-checked": checked }),
      ...(toggle === "radio" && { "data-group": row.name }),
      ...(submenu && { "aria-haspopup": "menu" }),
      ...(row.type === "confirm" && { "data-confirms": "" }),
      ...(row === confirming && { "data-confirming": "" }),
    };
    const glyph = icon && toggle !== "radio" ? <Icon name={icon} /> : undefined;
    return {
      key,
      type: "item",
      attrs,
      label: row.label,
      icon: glyph,
      shortcut,
      reason: reasons.get(row.item),
      toggle,
      checked,
      submenu,
      danger,
      disabled,
      inset,
    };
  });
}
