import { Table } from "@radix-ui/themes";
import { type DataTableProps, SortButton, useWords } from "ctxserve";

const { Header, Body, Row, ColumnHeaderCell, Cell } = Table;

// Table.Root puts the table in a scroll area, out of which the headings could not stick, so this has only its classes.
export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  const words = useWords();
  return (
    <div className="rt-TableRoot rt-r-size-1 rt-variant-surface" data-striped={striped ? "" : undefined}>
      <table className="rt-TableRootTable">
        <Header>
          <Row>
            {selectAll && <ColumnHeaderCell className="ctx-control-cell">{selectAll}</ColumnHeaderCell>}
            {columns.map(({ key, title, align, sort }) => (
              <ColumnHeaderCell key={key} style={{ textAlign: align }} aria-sort={sort?.order}>
                {sort ? <SortButton title={title} align={align} sort={sort} /> : title}
              </ColumnHeaderCell>
            ))}
            {moreColumn && <ColumnHeaderCell className="ctx-control-cell" aria-label={words.actions} />}
          </Row>
        </Header>
        <Body>
          {rows.map((row) => (
            <Row key={row.key} {...row.attrs}>
              {selectAll && <Cell className="ctx-control-cell">{row.checkbox}</Cell>}
              {row.cells.map((cell) => (
                <Cell key={cell.key} {...cell.attrs} style={{ textAlign: cell.align }}>
                  {cell.text}
                </Cell>
              ))}
              {moreColumn && <Cell className="ctx-control-cell">{row.more}</Cell>}
            </Row>
          ))}
        </Body>
      </table>
    </div>
  );
}
