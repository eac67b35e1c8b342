// Rewrites a scene's body to show its state: facts, moves, what was made, sorting and the filter.
// An entry that has moved, or was made, comes after those that began in its place. One that has moved back is where it began.

import type { BoxNode, Branch, ItemNode, Row, SceneNode, TableNode } from "../view";
import { badgesOf, ownValue } from "./facts";
import type { Model } from "./model";
import { boxOf, folderNamed, holderIn, placeOf } from "./places";
import { childrenOf, isEntry, type Part } from "./scene-index";
import { compareNames, lowerCase, wordsOf } from "./text";

export function arrangedBody(model: Model): SceneNode[] {
  const { body } = model.index.view;
  return new Arranger(model).box({ kind: "box", children: body }).children;
}

/** Lists the element ids of the items, rows and tree nodes among nodes, in the order in which they are drawn. */
export function elementsIn(nodes: SceneNode[]): string[] {
  const inTree = (branches: Branch[]): string[] =>
    branches.flatMap(({ element, children }) => [element, ...inTree(children)]);
  return nodes.flatMap((node) => {
    if (node.kind === "item") return node.element ?? [];
    if (node.kind === "table") return node.rows.flatMap((row) => row.element ?? []);
    return node.kind === "tree" ? inTree(node.nodes) : elementsIn(childrenOf(node));
  });
}

/** Lists the entries on the screen, in order. */
export function shownEntries(model: Model): Part[] {
  return elementsIn(arrangedBody(model))
    .flatMap((element) => model.part(element) ?? [])
    .filter(isEntry);
}

class Arranger {
  /** What has come to each place from elsewhere. */
  private readonly arrivals = new Map<string, Part[]>();
  private readonly words: string[];

  constructor(private readonly model: Model) {
    this.words = wordsOf(model.state.filter).map(lowerCase);
    for (const part of model.parts()) {
      if (model.facts(part).removed || this.isAtHome(part)) continue;
      const place = placeOf(model, part);
      this.arrivals.set(place, [...(this.arrivals.get(place) ?? []), part]);
    }
  }

  box(box: BoxNode): BoxNode {
    const arrivals = (box.title && this.arrivals.get(box.title)) || [];
    const joining = (child?: SceneNode) => arrivals.filter((entry) => holderIn(box, entry) === child);
    // Items that arrive follow the last one that stayed, or else everything.
    const lastStayed = box.children.findLast((child) => child.kind === "item" && this.stayed(child).some(isEntry));
    const last = lastStayed ?? box.children.at(-1);
    const children = box.children.flatMap((child) => {
      const drawn = this.child(child, joining(child));
      return child === last ? [...drawn, ...this.items(joining())] : drawn;
    });
    return { ...box, children };
  }

  private child(node: SceneNode, arrivals: Part[]): SceneNode[] {
    switch (node.kind) {
      case "box":
        return [this.box(node)];
      case "canvas":
        return [{ ...node, children: node.children.flatMap((shape) => this.child(shape, [])) }];
      case "item":
        return this.items(this.stayed(node));
      case "tree":
        return [{ ...node, nodes: this.branches(node.nodes, arrivals) }];
      case "table":
        return [{ ...node, rows: this.sorted(node, this.rows(node, arrivals)) }];
      default:
        return [node];
    }
  }

  private isAtHome(part: Part): boolean {
    const { removed, list } = this.model.facts(part);
    return !part.isMade && !removed && list === part.start.facts.list;
  }

  /** Returns the surface in the place of an item, row or tree node, or none if it has gone. */
  private stayed({ element = "" }: { element?: string }): Part[] {
    const part = this.model.part(this.model.state.order?.[element] ?? element);
    return part && this.isAtHome(part) ? [part] : [];
  }

  /** Whether the field leaves an entry alone, or each of its words is in the entry's label, small text, badges or cells. */
  private readonly passesFilter = (part: Part): boolean => {
    const { model, words } = this;
    if (words.length === 0 || !isEntry(part) || model.index.searched?.has(boxOf(model, part)) === false) return true;
    const facts = model.facts(part);
    const text = lowerCase(
      [facts.label, part.meta, ...(badgesOf(facts) ?? []), ...Object.values(facts.cells ?? {})].join(" "),
    );
    return words.every((word) => text.includes(word));
  };

  private items(parts: Part[]): ItemNode[] {
    return parts.filter(this.passesFilter).map((part) => {
      const { element, item, icon, meta } = part;
      const badges = badgesOf(this.model.facts(part), item?.badges);
      return { ...item, kind: "item", element, icon, meta, badges, label: this.model.name(part) };
    });
  }

  private rows(table: TableNode, arrivals: Part[]): Row[] {
    const { model } = this;
    const draw = (part: Part): Row => {
      const texts = model.facts(part).cells;
      // The first column holds the row's label.
      const cells = table.columns.slice(1).map((heading) => ({ text: ownValue(texts, heading) ?? "" }));
      return { element: part.element, label: model.name(part), cells };
    };
    const stayed = table.rows.flatMap((row) => {
      if (!row.element) return row; // its cells are the surfaces
      const parts = this.stayed(row).filter(this.passesFilter);
      const isAsItBegan = (part: Part) => part.element === row.element && model.facts(part) === part.start.facts;
      return parts.map((part) => (isAsItBegan(part) ? row : draw(part)));
    });
    return [...stayed, ...arrivals.filter(this.passesFilter).map(draw)];
  }

  private sorted({ table = "", columns, orders }: TableNode, rows: Row[]): Row[] {
    const sort = this.model.state.sorts[table];
    if (!sort) return rows;
    const cell = columns.indexOf(sort.column) - 1;
    const ranks = new Map(orders?.[cell]?.map((text, rank) => [text, rank]));
    const rankOf = (row: Row) => ranks.get(row.cells[cell]?.text ?? "") ?? 0;
    const compare = (a: Row, b: Row) => (cell < 0 ? compareNames(a.label, b.label) : rankOf(a) - rankOf(b));
    // Negating would give -0 for a tie, which goja takes for "less".
    return rows.sort(sort.direction === "ascending" ? compare : (a, b) => compare(b, a));
  }

  /** Returns one level of a tree. A folder shows if anything in it does. */
  private branches(first: Branch[], arrivals: Part[]): Branch[] {
    const { model } = this;
    return [...first.flatMap((branch) => this.stayed(branch)), ...arrivals].flatMap((part) => {
      const { element, icon, meta } = part;
      // A box that has a folder's name takes what arrives.
      const arrived = (folderNamed(model, part.id) && this.arrivals.get(part.id)) || [];
      const children = part.folder ? this.branches(part.branch?.children ?? [], arrived) : [];
      return children.length > 0 || this.passesFilter(part)
        ? { element, label: model.name(part), icon, meta, children }
        : [];
    });
  }
}
