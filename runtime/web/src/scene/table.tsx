// A table, with its headings that sort.

import { useMemo } from "react";
import { columnSizes } from "../columns";
import { mirrored } from "../direction";
import { type ColumnSort, type DataRow, useKit } from "../kit";
import { ownValue } from "../model/facts";
import { allItems } from "../model/menus";
import { sameTexts } from "../model/places";
import { allNodes, positionOf } from "../model/scene-index";
import { useSceneState, useStore } from "../store";
import type { Row, TableNode, View } from "../view";
import { SelectAll, useDress } from "./surface";
import { Empty } from "./widgets";

/** Matches a cell that holds a number, with any sign, currency or unit. A column of them is aligned at its far end. */
const numberPattern = /^[-+−$€£¥(]*\d[\d.,]*\s?(%|[kKMGT]?B|[kKM]|ms|s|\))?$/;

/** Lays the columns out for every row that can come to them, and every text that can be set, so that they never shift. */
function layOutColumns(view: View, columns: string[]) {
  const tables = allNodes(view.body).filter((node) => node.kind === "table");
  const sources = tables.filter(
    (table) => table.columns === columns || (view.uses_facts && sameTexts(table.columns, columns)),
  );
  const rows = sources.flatMap((table) => table.rows);
  const items = view.uses_facts ? Object.values(view.menus).flatMap((menu) => allItems(menu)) : [];
  const changes = items.flatMap(({ item }) => [item.sets ?? {}, ...(item.also ?? [])]);
  const texts = columns.map((heading, i) => [
    ...rows.map((row) => textIn(row, i)),
    ...changes.flatMap((change) => (i === 0 ? change.label : ownValue(change.cells, heading)) ?? []),
  ]);
  const isNumeric = (i: number) => i > 0 && rows.every((row) => numberPattern.test(textIn(row, i)));
  const aligns = columns.map((_, i) => mirrored(isNumeric(i) ? "right" : "left", view.look.dir));
  return { style: columnSizes(texts), aligns };
}

const textIn = (row: Row, column: number) => (column === 0 ? row.label : (row.cells[column - 1]?.text ?? ""));

export function Table({ table }: { table: TableNode }) {
  const { DataTable } = useKit();
  const store = useStore();
  const { view } = store;
  const dress = useDress();
  const { style, aligns } = useMemo(() => layOutColumns(view, table.columns), [view, table.columns]);
  const sort = useSceneState(({ model }) => model.state.sorts[table.table ?? ""]);
  const isFiltered = useSceneState(({ model }) => model.state.filter !== "");
  if (table.rows.length === 0 && !isFiltered) return <Empty />;

  const sortBy = (title: string): ColumnSort | undefined => {
    const id = table.table;
    if (!id) return undefined;
    return { order: sort?.column === title ? sort.direction : "none", onSort: () => store.sort(id, title) };
  };
  const columns = table.columns.map((title, key) => ({
    key,
    title,
    align: aligns[key] ?? "left",
    sort: sortBy(title),
  }));
  const rows = table.rows.map((row, i): DataRow => {
    const first = row.element ?? row.cells[0]?.element;
    const cells = columns.map(({ key, align }) => {
      const attrs =
        key === 0 ? { className: "ctx-row-label" } : dress("table_cell", row.cells[key - 1]?.element, "").attrs;
      return { key, align, attrs, text: textIn(row, key) };
    });
    const dressed = dress("table_row", row.element, row.label, { "aria-label": row.label });
    return { key: first ? positionOf(first) : -1 - i, ...dressed, cells };
  });
  const elements = table.rows.flatMap((row) => row.element ?? []);
  return (
    <>
      <div className="ctx-table" style={style}>
        <DataTable
          striped={table.striped ?? false}
          columns={columns}
          rows={rows}
          selectAll={view.selection === "checkboxes" ? <SelectAll elements={elements} /> : undefined}
          moreColumn={view.opener === "button"}
        />
      </div>
      {rows.length === 0 && <Empty />}
    </>
  );
}
