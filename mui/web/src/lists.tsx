import {
  ListItem,
  ListItemButton,
  ListItemIcon,
  ListItemText,
  List as MuiList,
  Table as MuiTable,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
} from "@mui/material";
import { flattenTree, type NavProps, type RowProps, type TableProps, type TreeLine, TreeLineContents } from "ctxserve";
import type { ReactNode } from "react";

export function List({ children }: { children: ReactNode }) {
  return (
    <MuiList disablePadding className="list">
      {children}
    </MuiList>
  );
}

export function Row({ attrs, icon, label, detail, aside }: RowProps) {
  return (
    <ListItem divider {...attrs}>
      {icon && <ListItemIcon>{icon}</ListItemIcon>}
      <ListItemText primary={label} secondary={detail} />
      {aside}
    </ListItem>
  );
}

export function Nav({ items }: NavProps) {
  return (
    <MuiList disablePadding component="div" className="nav">
      {items.map(({ label, icon, count, current }) => (
        <ListItemButton key={label} selected={current} tabIndex={-1}>
          <ListItemIcon>{icon}</ListItemIcon>
          <span className="ctx-row-text">{label}</span>
          <span className="ctx-meta">{count}</span>
        </ListItemButton>
      ))}
    </MuiList>
  );
}

export function Table({ columns, rows, striped }: TableProps) {
  return (
    <MuiTable size="small" className={striped ? "striped" : undefined}>
      <TableHead>
        <TableRow>
          {columns.map(({ key, title, align }) => (
            <TableCell key={key} align={align}>
              {title}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.key} hover {...row.attrs}>
            {row.cells.map(({ key, attrs, text, align }) => (
              <TableCell key={key} align={align} {...attrs}>
                {text}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </MuiTable>
  );
}

/** Material UI's own way to draw a tree: a list with indented items. */
export function Tree({ lines }: { lines: TreeLine[] }) {
  return (
    <MuiList role="tree" className="list ctx-tree">
      {flattenTree(lines).map((line) => (
        <ListItem
          key={line.key}
          disablePadding
          {...line.attrs}
          role="treeitem"
          aria-level={line.level}
          aria-expanded={line.children.length > 0 || undefined}
          style={{ paddingLeft: line.level * 18 - 10 }}
        >
          <TreeLineContents line={line} />
        </ListItem>
      ))}
    </MuiList>
  );
}
