// Pieces that a plugin may use where its library has none of its own.

import { Icon } from "./icon";
import type { CardProps, CheckboxProps, ColumnSort, MenuItemRow, RowProps, TreeLine } from "./kit";

/** A card's title and body. */
export function CardContents({ title, aside, children }: Pick<CardProps, "title" | "aside" | "children">) {
  return (
    <>
      {title && (
        <div className="ctx-card-header">
          {title}
          {aside}
        </div>
      )}
      <div className="ctx-body">{children}</div>
    </>
  );
}

export function RowContents({ icon, label, detail, aside }: Omit<RowProps, "attrs">) {
  return (
    <>
      {icon}
      <span className="ctx-row-text">
        <span className="ctx-row-label">{label}</span>
        {detail}
      </span>
      {aside}
    </>
  );
}

/** A tree line's content, after an arrow or the room for one. */
export function TreeLineContents({ line }: { line: TreeLine }) {
  return (
    <>
      <span className="ctx-tree-toggle">{line.children.length > 0 && <Icon name="chevron-down" />}</span>
      {line.content}
    </>
  );
}

/** The attributes of a line's `treeitem`. A flat list of them needs the levels to say what holds what. */
export function treeItemAttrs({ level, children }: TreeLine) {
  return {
    role: "treeitem",
    "aria-level": level,
    "aria-expanded": children.length > 0 || undefined,
  };
}

/** What follows an item's label: a check's icon, whose usual place the mark takes, its shortcut, why it is disabled, and an arrow if it has a submenu. */
export function MenuItemEnd({ row }: { row: MenuItemRow }) {
  return (
    <>
      {row.toggle && row.icon && <span className="ctx-shortcut ctx-trailing-icon">{row.icon}</span>}
      {/* The space parts the label from the shortcut in the accessible name. */}
      {row.shortcut && <span className="ctx-shortcut">{` ${row.shortcut}`}</span>}
      {row.reason && <span className="ctx-reason">{` ${row.reason}`}</span>}
      {row.submenu && <Icon name="chevron-right" className="ctx-muted ctx-arrow" />}
    </>
  );
}

const sortIcons = { none: "sort", ascending: "arrow-up", descending: "arrow-down" };

/** The inside of a sortable heading. It covers the heading, and its arrow takes the same room in any order. */
export function SortButton({ title, align, sort }: { title: string; align: "left" | "right"; sort: ColumnSort }) {
  return (
    <button type="button" className="ctx-sort" data-align={align} data-order={sort.order} onClick={sort.onSort}>
      <span>{title}</span>
      <Icon name={sortIcons[sort.order]} size="1em" />
    </button>
  );
}

/** The handler for a checkbox's `input`. React reports a checkbox's change from its click, which knows of Shift. */
export function checkboxHandlers(onToggle: CheckboxProps["onToggle"]) {
  return {
    onChange: ({ nativeEvent }: { nativeEvent: Event }) =>
      onToggle({ shiftKey: nativeEvent instanceof MouseEvent && nativeEvent.shiftKey }),
  };
}
