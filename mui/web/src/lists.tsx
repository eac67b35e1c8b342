import { ListItem, ListItemButton, ListItemIcon, ListItemText, List as MuiList } from "@mui/material";
import { flattenTree, type NavProps, type RowProps, type TreeLine, TreeLineContents, treeItemAttrs } from "ctxserve";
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

/** Material UI's own way to draw a tree: a list with indented items. */
export function Tree({ lines }: { lines: TreeLine[] }) {
  return (
    <MuiList role="tree" className="list ctx-tree">
      {flattenTree(lines).map((line) => (
        <ListItem
          key={line.key}
          disablePadding
          {...line.attrs}
          {...treeItemAttrs(line)}
          style={{ paddingInlineStart: line.level * 18 - 10 }}
        >
          <TreeLineContents line={line} />
        </ListItem>
      ))}
    </MuiList>
  );
}
