import { Tree as MantineTree, NavLink, Paper } from "@mantine/core";
import { flattenTree, type NavProps, type RowProps, type TreeLine, TreeLineContents, treeItemAttrs } from "ctxserve";
import type { ReactNode } from "react";

export function List({ children }: { children: ReactNode }) {
  return (
    <Paper withBorder role="list" className="list">
      {children}
    </Paper>
  );
}

export function Row({ attrs, icon, label, detail, aside }: RowProps) {
  return (
    <NavLink
      component="div"
      {...attrs}
      leftSection={icon}
      label={label}
      description={detail}
      rightSection={aside}
      disableRightSectionRotation
    />
  );
}

export function Nav({ items }: NavProps) {
  return (
    <div className="nav">
      {items.map(({ label, icon, count, current }) => (
        <NavLink
          key={label}
          component="div"
          label={label}
          leftSection={icon}
          active={current}
          rightSection={count && <span className="ctx-meta">{count}</span>}
        />
      ))}
    </div>
  );
}

// Flat, since a nested tree item's box would span its children's lines too. Mantine's FlatTreeNode takes no ARIA level.
export function Tree({ lines }: { lines: TreeLine[] }) {
  const { root, node } = MantineTree.classes;
  return (
    <Paper withBorder role="tree" className={`${root} ctx-tree`}>
      {flattenTree(lines).map((line) => (
        <div key={line.key} className={node} {...treeItemAttrs(line)}>
          <div
            {...line.attrs}
            style={{ paddingInlineStart: `calc(var(--mantine-spacing-lg) * ${line.level - 1} + 4px)` }}
          >
            <TreeLineContents line={line} />
          </div>
        </div>
      ))}
    </Paper>
  );
}
