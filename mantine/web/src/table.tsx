import { Table } from "@mantine/core";
import { type DataTableProps, SortButton, useLook, useWords } from "ctxserve";

// Mantine's table has no sorting of its own: its examples put a button in the heading.
export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  const { Thead, Tbody, Tr, Th, Td } = Table;
  const words = useWords();
  const spacing = useLook().spacing === "compact" ? 6 : 9;
  return (
    <Table striped={striped} highlightOnHover withTableBorder verticalSpacing={spacing} fz="inherit">
      <Thead>
        <Tr>
          {selectAll && <Th className="ctx-control-cell">{selectAll}</Th>}
          {columns.map(({ key, title, align, sort }) => (
            <Th key={key} ta={align} aria-sort={sort?.order}>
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
              <Td key={cell.key} ta={cell.align} {...cell.attrs}>
                {cell.text}
              </Td>
            ))}
            {moreColumn && <Td className="ctx-control-cell">{row.more}</Td>}
          </Tr>
        ))}
      </Tbody>
    </Table>
  );
}
