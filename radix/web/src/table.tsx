import { Table } from "@radix-ui/themes";
import { type DataTableProps, TableContents } from "ctxserve";

const parts = { Thead: Table.Header, Tbody: Table.Body, Tr: Table.Row, Th: Table.ColumnHeaderCell, Td: Table.Cell };

// Table.Root puts the table in a scroll area, out of which the headings could not stick, so this has only its classes.
export function DataTable(table: DataTableProps) {
  return (
    <div className="rt-TableRoot rt-r-size-1 rt-variant-surface" data-striped={table.striped ? "" : undefined}>
      <table className="rt-TableRootTable">
        <TableContents table={table} parts={parts} />
      </table>
    </div>
  );
}
