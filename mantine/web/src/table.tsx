import { Table } from "@mantine/core";
import { type DataTableProps, TableContents, useLook } from "ctxserve";

// Mantine's table has no sorting of its own: its examples put a button in the heading.
export function DataTable(table: DataTableProps) {
  const spacing = useLook().spacing === "compact" ? 6 : 9;
  return (
    <Table striped={table.striped} highlightOnHover withTableBorder verticalSpacing={spacing} fz="inherit">
      <TableContents table={table} parts={Table} />
    </Table>
  );
}
