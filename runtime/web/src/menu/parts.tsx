import { Icon } from "../icon";
import type { MenuItemRow } from "../kit";

/** What follows an item's label: a check's icon, whose usual place the mark takes, its shortcut, and an arrow if it has a submenu. */
export function MenuItemEnd({ row }: { row: MenuItemRow }) {
  return (
    <>
      {row.toggle && row.icon && <span className="ctx-shortcut ctx-trailing-icon">{row.icon}</span>}
      {/* The space parts the label from the shortcut in the accessible name. */}
      {row.shortcut && <span className="ctx-shortcut">{` ${row.shortcut}`}</span>}
      {row.submenu && <Icon name="chevron-right" className="ctx-muted ctx-arrow" />}
    </>
  );
}
