// Radix has no list, tree or side navigation, so these are its cards and text.

import { Card, Text } from "@radix-ui/themes";
import { flattenTree, type NavProps, type TreeLine, TreeLineContents, treeItemAttrs } from "ctxserve";
import type { ReactNode } from "react";

export function List({ children }: { children: ReactNode }) {
  return (
    <Card role="list" className="list">
      {children}
    </Card>
  );
}

export { PlainRow as Row } from "ctxserve";

export function Nav({ items }: NavProps) {
  return (
    <div className="nav">
      {items.map(({ label, icon, count, current }) => (
        <div key={label} aria-current={current ? "page" : undefined}>
          {icon}
          <Text className="ctx-row-text">{label}</Text>
          {count && <Text className="ctx-meta">{count}</Text>}
        </div>
      ))}
    </div>
  );
}

export function Tree({ lines }: { lines: TreeLine[] }) {
  return (
    <Card role="tree" className="ctx-tree">
      {flattenTree(lines).map((line) => (
        <div key={line.key} {...treeItemAttrs(line)}>
          <div {...line.attrs} style={{ paddingInlineStart: 20 * (line.level - 1) + 4 }}>
            <TreeLineContents line={line} />
          </div>
        </div>
      ))}
    </Card>
  );
}
