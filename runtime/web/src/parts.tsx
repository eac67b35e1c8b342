// Pieces that a plugin may use where its library has none of its own.

import type { ElementType } from "react";
import { Icon } from "./icon";
import {
  type CardProps,
  type CheckboxProps,
  type ColumnSort,
  type DataTableProps,
  type MenuItemRow,
  type RowProps,
  type TreeLine,
  useWords,
} from "./kit";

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

/** A whole Row, for a library that has no list item. */
export function PlainRow({ attrs, ...row }: RowProps) {
  return (
    <div {...attrs}>
      <RowContents {...row} />
    </div>
  );
}

/** Lists a tree's lines from top to bottom. */
export function flattenTree(lines: TreeLine[]): TreeLine[] {
  return lines.flatMap((line) => [line, ...flattenTree(line.children)]);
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

/**
 * What follows an item's label: its shortcut, why it is disabled, and an arrow if it has a submenu.
 * A check's icon comes here too, since the mark takes its usual place.
 */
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

/** What draws each of a table's elements: a library's component, or the tag itself. */
type TableParts = Record<"Thead" | "Tbody" | "Tr" | "Th" | "Td", ElementType>;

/** The inside of a `table`, with all its controls, for a library whose headings do not sort. */
export function TableContents({ table, parts }: { table: DataTableProps; parts: TableParts }) {
  const { columns, rows, selectAll, moreColumn } = table;
  const { Thead, Tbody, Tr, Th, Td } = parts;
  const words = useWords();
  return (
    <>
      <Thead>
        <Tr>
          {selectAll && <Th className="ctx-control-cell">{selectAll}</Th>}
          {columns.map(({ key, title, align, sort }) => (
            <Th key={key} scope="col" aria-sort={sort?.order} style={{ textAlign: align }}>
              {sort ? <SortButton title={title} align={align} sort={sort} /> : title}
            </Th>
          ))}
          {moreColumn && <Th className="ctx-control-cell" aria-label={words.actions} />}
        </Tr>
      </Thead>
      <Tbody>
        {rows.map((row) => (
          <Tr key={row.key} {...row.attrs}>
            {selectAll && <Td className="ctx-control-cell">{row.checkbox}</Td>}
            {row.cells.map((cell) => (
              <Td key={cell.key} {...cell.attrs} style={{ textAlign: cell.align }}>
                {cell.text}
              </Td>
            ))}
            {moreColumn && <Td className="ctx-control-cell">{row.more}</Td>}
          </Tr>
        ))}
      </Tbody>
    </>
  );
}

/** The handler for a checkbox's `input`. React reports a checkbox's change from its click, which knows of Shift. */
export function checkboxHandlers(onToggle: CheckboxProps["onToggle"]) {
  return {
    onChange: ({ nativeEvent }: { nativeEvent: Event }) =>
      onToggle({ shiftKey: nativeEvent instanceof MouseEvent && nativeEvent.shiftKey }),
  };
}
