// Rewrites a scene's body to show its targets' facts. The first pass updates badges and cells, and takes out what
// was removed or has moved. The second adds what has moved to the end of its new list, in the scene's order.

import type { Branch, Facts, ItemNode, Row, SceneNode, TableNode } from "../view";
import { ownValue, type Targets } from "./facts";

/** What the first pass took out of one list, for the box with the title `list`. */
interface Moved {
  items: { list: string; item: ItemNode }[];
  rows: { list: string; row: Row; columns: string[] }[];
}

export function applyFacts(body: SceneNode[], targets: Targets): SceneNode[] {
  const factsOf = (element = "") => targets[element]?.facts ?? {};
  const moved: Moved = { items: [], rows: [] };

  /** The nodes are in the list with the title `here`. */
  const update = (nodes: SceneNode[], here: string) =>
    nodes.flatMap((node): SceneNode | SceneNode[] => {
      switch (node.kind) {
        case "box":
          return { ...node, children: update(node.children, node.title ?? here) };
        case "canvas":
          return { ...node, children: update(node.children, here) };
        case "tree":
          return { ...node, nodes: updateBranches(node.nodes) };
        case "table":
          return { ...node, rows: updateRows(node, here) };
        case "item":
          return updateItem(node, here);
        default:
          return node;
      }
    });

  function updateItem(node: ItemNode, here: string): ItemNode[] {
    const { removed, list = here, badges = {} } = factsOf(node.element);
    if (removed) return [];
    const item = { ...node, badges: badgesAfter(node.badges ?? [], badges) };
    if (list === here) return [item];
    moved.items.push({ list, item });
    return [];
  }

  function updateRows({ rows, columns }: TableNode, here: string): Row[] {
    const kept: Row[] = [];
    for (const before of rows) {
      const { removed, list = here, cells } = factsOf(before.element);
      if (removed) continue;
      const row = rowWithCells(before, columns, cells);
      if (list === here) kept.push(row);
      else moved.rows.push({ list, row, columns });
    }
    return kept;
  }

  function updateBranches(branches: Branch[]): Branch[] {
    return branches
      .filter((branch) => !factsOf(branch.element).removed)
      .map((branch) => ({ ...branch, children: updateBranches(branch.children) }));
  }

  return update(body, "").map((node) => addMoved(node, moved));
}

/** This changes tables in place, which is safe because the first pass copied them. */
function addMoved(node: SceneNode, moved: Moved): SceneNode {
  if (node.kind !== "box") return node;
  const children = node.children.map((child) => addMoved(child, moved));
  const tables = children.filter((child) => child.kind === "table");
  for (const { row, columns } of moved.rows.filter(({ list }) => list === node.title)) {
    tables.find((table) => JSON.stringify(table.columns) === JSON.stringify(columns))?.rows.push(row);
  }
  const items = moved.items.filter(({ list }) => list === node.title).map(({ item }) => item);
  const lastItem = children.findLastIndex((child) => child.kind === "item");
  children.splice(lastItem < 0 ? children.length : lastItem + 1, 0, ...items);
  return { ...node, children };
}

/** The first column holds the row's label, so the cells start at the second. */
function rowWithCells(row: Row, columns: string[], texts: Facts["cells"]): Row {
  const cells = row.cells.map((cell, i) => ({ ...cell, text: ownValue(texts, columns[i + 1] ?? "") ?? cell.text }));
  return { ...row, cells };
}

/** An item's first badges keep their order, and those added since follow in the order of their text. */
function badgesAfter(first: string[], badges: Record<string, boolean>): string[] | undefined {
  const added = Object.keys(badges).filter((badge) => !first.includes(badge));
  const shown = [...first, ...added.sort()].filter((badge) => ownValue(badges, badge) !== false);
  return shown.length > 0 ? shown : undefined;
}
