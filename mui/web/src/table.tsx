import { Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from "@mui/material";
import { type DataTableProps, Icon, mirrored, useLook, useWords } from "ctxserve";

// MUI shows an arrow only on hover, so a screenshot would not tell that a heading sorts.
const Unsorted = ({ className }: { className: string }) => <Icon name="sort" className={className} />;

export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  const words = useWords();
  const { dir } = useLook(); // MUI mirrors an alignment, so each is mirrored here first
  return (
    <Table size="small" className={striped ? "striped" : undefined}>
      <TableHead>
        <TableRow>
          {selectAll && <TableCell className="ctx-control-cell">{selectAll}</TableCell>}
          {columns.map(({ key, title, align, sort }) => (
            <TableCell key={key} align={mirrored(align, dir)} aria-sort={sort?.order}>
              {sort ? (
                <TableSortLabel
                  active={sort.order !== "none"}
                  direction={sort.order === "descending" ? "desc" : "asc"}
                  IconComponent={sort.order === "none" ? Unsorted : undefined}
                  onClick={sort.onSort}
                >
                  {title}
                </TableSortLabel>
              ) : (
                title
              )}
            </TableCell>
          ))}
          {moreColumn && <TableCell className="ctx-control-cell" aria-label={words.actions} />}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.key} hover {...row.attrs}>
            {selectAll && <TableCell className="ctx-control-cell">{row.checkbox}</TableCell>}
            {row.cells.map((cell) => (
              <TableCell key={cell.key} align={mirrored(cell.align, dir)} {...cell.attrs}>
                {cell.text}
              </TableCell>
            ))}
            {moreColumn && <TableCell className="ctx-control-cell">{row.more}</TableCell>}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
