import { Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from "@mui/material";
import { CellContents, type DataTableProps } from "ctxserve";

export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  return (
    <Table size="small" className={striped ? "striped" : undefined}>
      <TableHead>
        <TableRow>
          {selectAll && <TableCell className="ctx-control-cell">{selectAll}</TableCell>}
          {columns.map(({ key, title, align, sort }) => (
            <TableCell key={key} align={align} aria-sort={sort?.order}>
              {sort ? (
                <TableSortLabel
                  active={sort.order !== "none"}
                  direction={sort.order === "descending" ? "desc" : "asc"}
                  onClick={sort.onSort}
                >
                  {title}
                </TableSortLabel>
              ) : (
                title
              )}
            </TableCell>
          ))}
          {moreColumn && <TableCell className="ctx-control-cell" aria-label="Actions" />}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.key} hover {...row.attrs}>
            {selectAll && <TableCell className="ctx-control-cell">{row.checkbox}</TableCell>}
            {row.cells.map((cell) => (
              <TableCell key={cell.key} align={cell.align} {...cell.attrs}>
                <CellContents cell={cell} />
              </TableCell>
            ))}
            {moreColumn && <TableCell className="ctx-control-cell">{row.more}</TableCell>}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
