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
import { flattenTree, Icon, type NavProps, type RowProps, type TableProps, type TreeLine } from "ctxserve";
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
          <span className="nav-label">{label}</span>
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
      {flattenTree(lines).map(({ key, level, attrs, content, children }) => (
        <ListItem
          key={key}
          disablePadding
          {...attrs}
          role="treeitem"
          aria-level={level}
          aria-expanded={children.length > 0 || undefined}
          style={{ paddingLeft: level * 18 - 10 }}
        >
          <span className="tree-toggle">{children.length > 0 && <Icon name="chevron-down" />}</span>
          {content}
        </ListItem>
      ))}
    </MuiList>
  );
}
