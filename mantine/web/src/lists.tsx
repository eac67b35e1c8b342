import { FlatTreeNode, Tree as MantineTree, NavLink, Paper, useTree } from "@mantine/core";
import { flattenTree, type NavProps, type RowProps, type TreeLine, TreeLineContents } from "ctxserve";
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

// Flat nodes, since a nested tree item's box would span its children's lines too.
export function Tree({ lines }: { lines: TreeLine[] }) {
  const tree = useTree();
  return (
    <Paper withBorder role="tree" className={`${MantineTree.classes.root} ctx-tree`}>
      {flattenTree(lines).map((line) => (
        <FlatTreeNode
          key={line.key}
          tree={tree}
          node={{ value: line.key, label: line.content }}
          level={line.level}
          parent={null}
          hasChildren={line.children.length > 0}
          expanded
          expandOnSpace={false}
          renderNode={() => (
            <div {...line.attrs} style={{ paddingLeft: `calc(var(--label-offset) + 4px)` }}>
              <TreeLineContents line={line} />
            </div>
          )}
        />
      ))}
    </Paper>
  );
}
