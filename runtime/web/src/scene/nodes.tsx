// The walk over a scene's body.

import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../icon";
import { type TreeLine, useKit } from "../kit";
import type { BoxNode, Branch, SceneNode } from "../view";
import { Item } from "./items";
import { useDress } from "./surface";
import { Table } from "./table";
import { Empty, ListContext, Reference, Widget } from "./widgets";

const isRow = (node: SceneNode) => node.kind === "item" && (node.look ?? "row") === "row";

/** Whether a node keeps its own width rather than sharing the box's. */
const keepsOwnWidth = (node: SceneNode) =>
  ["chips", "button", "switch", "text", "swatches", "reference"].includes(node.kind) ||
  (node.kind === "item" && node.look === "chip");

/** Draws nodes as the children of a box. In a column, neighbouring rows share one list. */
export function Nodes({ nodes = [], dir = "column" }: { nodes?: SceneNode[]; dir?: BoxNode["dir"] }) {
  const { List } = useKit();
  const runs: [SceneNode, ...SceneNode[]][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (dir === "column" && run && isRow(run[0]) && isRow(node)) run.push(node);
    else runs.push([node]);
  }
  if (runs.length === 0) return <Empty />;
  // A key must not shift when an item comes or goes, or React would hand its element, and so an agent's id for it,
  // to another node. So a lone item is keyed by its element, and anything else by its number among its kind.
  const counts = new Map<string, number>();
  const slots = runs.map((run) => {
    const [first] = run;
    const isList = dir === "column" && isRow(first);
    const kind = first.kind === "item" && !isList ? `${first.element}` : first.kind;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const drawn = run.map((node) => <Node key={node.kind === "item" ? node.element : ""} node={node} />);
    const style: CSSProperties | undefined = first.width ? { width: first.width, flex: "0 1 auto" } : undefined;
    return (
      <div
        key={`${kind} ${counts.get(kind)}`}
        className={keepsOwnWidth(first) ? "ctx-slot ctx-own-width" : "ctx-slot"}
        data-kind={first.kind}
        data-control={"control" in first ? first.control : undefined}
        style={style}
      >
        {isRow(first) ? <List>{drawn}</List> : drawn}
      </div>
    );
  });
  const hasOnlySearch = nodes.length === 1 && nodes[0]?.kind === "search" && dir === "column";
  return (
    <>
      {slots}
      {hasOnlySearch && <Empty />}
    </>
  );
}

function Node({ node }: { node: SceneNode }): ReactNode {
  switch (node.kind) {
    case "box":
      return <Box box={node} />;
    case "table":
      return <Table table={node} />;
    case "tree":
      return <Tree branches={node.nodes} />;
    case "canvas":
      return (
        <div className="ctx-canvas" style={{ height: node.height ?? 200 }}>
          {node.children.map(
            (item) => item.kind === "item" && <Item key={item.element} item={{ ...item, look: "shape" }} />,
          )}
        </div>
      );
    case "item":
      return <Item item={node} />;
    case "reference":
      return <Reference node={node} />;
    default:
      return <Widget node={node} />;
  }
}

function Box({ box }: { box: BoxNode }) {
  const { Card } = useKit();
  const dress = useDress();
  const { dir = "column", children = [] } = box;
  const style = dir === "grid" ? { gridTemplateColumns: `repeat(${box.cols ?? 2}, minmax(0, 1fr))` } : undefined;
  let content = (
    <div className={`ctx-${dir}`} style={style} data-wrap={children.every(keepsOwnWidth) ? "" : undefined}>
      <Nodes nodes={children} dir={dir} />
    </div>
  );
  if (box.height) {
    content = (
      <div className="ctx-scroll" style={{ height: box.height }}>
        {content}
      </div>
    );
  }
  if (!box.title) return content;
  const { attrs, more } = dress("list", box.element, box.title, {
    className: "ctx-card",
    role: "group",
    "aria-label": box.title,
  });
  return (
    <Card
      attrs={{ className: "ctx-card", ...attrs }}
      title={<span className="ctx-heading">{box.title}</span>}
      aside={more}
    >
      <ListContext value={box.title}>{content}</ListContext>
      {box.element && <div className="ctx-empty-space" />}
    </Card>
  );
}

function Tree({ branches }: { branches: Branch[] }) {
  const kit = useKit();
  const dress = useDress();
  const linesOf = (nodes: Branch[], level: number): TreeLine[] =>
    nodes.map(({ element, label, icon, meta, children }) => {
      const own = { className: "ctx-tree-line", role: "group", "aria-label": label };
      const { attrs, checkbox, more } = dress("tree_line", element, label, own);
      const content = (
        <>
          {checkbox}
          {icon && <Icon name={icon} className="ctx-muted" />}
          <span>{label}</span>
          {meta && <span className="ctx-meta">{meta}</span>}
          {more}
        </>
      );
      return { key: element, level, attrs, content, children: linesOf(children, level + 1) };
    });
  return branches.length > 0 ? <kit.Tree lines={linesOf(branches, 1)} /> : <Empty />;
}
