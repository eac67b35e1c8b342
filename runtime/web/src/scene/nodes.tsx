// The walk over a scene's body.

import { type CSSProperties, type ReactNode, useMemo } from "react";
import { Icon } from "../icon";
import { type TreeLine, useKit } from "../kit";
import { useSceneState } from "../store";
import type { BoxNode, Branch, MenuItem, SceneNode, TableNode, View } from "../view";
import { applyFacts } from "./apply-facts";
import { Item } from "./items";
import { surfaceAttrs } from "./surface";
import { Reference, Widget } from "./widgets";

const isRow = (node: SceneNode) => node.kind === "item" && (node.look ?? "row") === "row";

/** Whether a node keeps its own width rather than sharing the box's. */
const keepsOwnWidth = (node: SceneNode) =>
  ["chips", "button", "switch", "text", "swatches", "reference"].includes(node.kind) ||
  (node.kind === "item" && node.look === "chip");

const setsFacts = (items: MenuItem[] = []): boolean => items.some((item) => item.sets || setsFacts(item.items));

/** Draws the scene's body as chosen items have left it. */
export function Body({ view }: { view: View }) {
  const canChange = useMemo(() => Object.values(view.menus).some((menu) => setsFacts(menu.items)), [view]);
  // It follows the targets alone, and only if an item sets facts, so that no hover draws the body again.
  const targets = useSceneState((state) => (canChange ? state.targets : undefined));
  return <Nodes nodes={targets ? applyFacts(view.body, targets) : view.body} />;
}

/** Draws nodes as the children of a box. In a column, neighbouring rows share one list. */
function Nodes({ nodes = [], dir = "column" }: { nodes?: SceneNode[]; dir?: BoxNode["dir"] }) {
  const { List } = useKit();
  const runs: [SceneNode, ...SceneNode[]][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (dir === "column" && run && isRow(run[0]) && isRow(node)) run.push(node);
    else runs.push([node]);
  }
  if (runs.length === 0) return <Empty />;
  // A key must not shift when an item comes or goes, or React would hand its element, and so an agent's id for it,
  // to another node. So a lone item is mapWithKeys by its element, and anything else by its number among its kind.
  const counts = new Map<string, number>();
  return runs.map((run) => {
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
}

function Empty() {
  const { EmptyList } = useKit();
  return <EmptyList text="Nothing here" />;
}

function Node({ node }: { node: SceneNode }): ReactNode {
  const { Tree } = useKit();
  switch (node.kind) {
    case "box":
      return <Box box={node} />;
    case "table":
      return <Table table={node} />;
    case "tree":
      return <Tree lines={treeLines(node.nodes ?? [], 1)} />;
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
  return (
    <Card attrs={{ className: "ctx-card" }} title={<span className="ctx-heading">{box.title}</span>}>
      {content}
    </Card>
  );
}

/** Matches a cell that holds a number, with any sign, currency or unit. A column of them is aligned right. */
const numberPattern = /^[-+−$€£¥(]*\d[\d.,]*\s?(%|[kKMGT]?B|[kKM]|ms|s|\))?$/;

function Table({ table }: { table: TableNode }) {
  const kit = useKit();
  const { rows = [] } = table;
  if (rows.length === 0) return <Empty />;
  const columns = table.columns.map((title, key) => {
    const numeric = rows.every((row) => numberPattern.test(row.cells[key - 1]?.text ?? ""));
    return { key, title, align: numeric ? ("right" as const) : ("left" as const) };
  });
  return (
    <kit.Table
      striped={table.striped ?? false}
      columns={columns}
      rows={rows.map((row, rowKey) => ({
        key: row.element ? Number(row.element.slice(1)) : rowKey,
        attrs: surfaceAttrs(row.element, { "aria-label": row.label }),
        cells: columns.map(({ key, align }) => {
          const cell = row.cells[key - 1];
          if (key === 0) return { key, align, attrs: { className: "ctx-row-label" }, text: row.label };
          return { key, align, attrs: surfaceAttrs(cell?.element), text: cell?.text ?? "" };
        }),
      }))}
    />
  );
}

function treeLines(nodes: Branch[], level: number): TreeLine[] {
  return nodes.map((node) => ({
    key: node.element,
    level,
    attrs: surfaceAttrs(node.element, { className: "ctx-tree-line", role: "group", "aria-label": node.label }),
    content: (
      <>
        {node.icon && <Icon name={node.icon} className="ctx-muted" />}
        <span>{node.label}</span>
        {node.meta && <span className="ctx-meta">{node.meta}</span>}
      </>
    ),
    children: treeLines(node.children, level + 1),
  }));
}
