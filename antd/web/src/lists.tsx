import { Tree as AntTree, Card, Menu, type TreeDataNode } from "antd";
import { flattenTree, type NavProps, type TreeLine, treeItemAttrs } from "ctxserve";
import type { ReactNode } from "react";

export function List({ children }: { children: ReactNode }) {
  return (
    <Card size="small" role="list" className="list">
      {children}
    </Card>
  );
}

// Ant Design has deprecated its List in favour of a virtual one, which draws nothing on a server.
export { PlainRow as Row } from "ctxserve";

/** A list rather than a menu by role, so that the page's only menus are context menus. */
export function Nav({ items }: NavProps) {
  return (
    <Menu
      role="list"
      className="nav"
      tabIndex={-1}
      tooltip={false}
      selectedKeys={items.filter((item) => item.current).map((item) => item.label)}
      items={items.map(({ label, icon, count }) => ({ key: label, role: "listitem", label, icon, extra: count }))}
    />
  );
}

function treeData(lines: TreeLine[]): TreeDataNode[] {
  return lines.map((line) => ({
    ...treeItemAttrs(line),
    key: line.key,
    title: <span {...line.attrs}>{line.content}</span>,
    children: treeData(line.children),
  }));
}

export function Tree({ lines }: { lines: TreeLine[] }) {
  return (
    <AntTree
      rootClassName="ctx-tree"
      blockNode
      virtual={false}
      focusable={false}
      selectable={false}
      motion={false}
      expandedKeys={flattenTree(lines).map((line) => line.key)}
      treeData={treeData(lines)}
    />
  );
}
