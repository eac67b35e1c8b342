// What never changes in a scene, arranged for look-up.

import type { BoxNode, Branch, Instance, ItemNode, Menu, SceneNode, Surface, Template, View } from "../view";

export const elementAt = (position: number) => `s${position}`;
export const positionOf = (element: string) => Number(element.slice(1));

/** How a surface is drawn in the place where it begins. */
export interface Origin {
  item?: ItemNode;
  branch?: Branch;
  /** Those of a row's table. */
  columns?: string[];
  icon?: string;
  meta?: string;
}

/** A surface, whether the scene began with it or has made it. */
export interface Part extends Surface, Origin {
  element: string;
  isMade?: boolean;
}

export const isEntry = ({ form }: Part) => form !== "list" && form !== "table_cell" && form !== "shape";

export const childrenOf = (node: SceneNode) => ("children" in node && node.children) || [];

export const allNodes = (nodes: SceneNode[]): SceneNode[] =>
  nodes.flatMap((node) => [node, ...allNodes(childrenOf(node))]);

export class SceneIndex {
  readonly parts: Part[];
  /** The boxes by their titles. */
  readonly boxes = new Map<string, BoxNode[]>();
  /** The titles of the boxes that the search field filters, unless it filters the whole scene. */
  searched?: Set<string>;
  private readonly byId = new Map<string, Part>();

  constructor(readonly view: View) {
    this.parts = view.surfaces.map((surface, i) => ({ ...surface, element: elementAt(i) }));
    for (const part of this.parts) {
      // Decoys may share an id, and then the first target has it.
      const first = this.byId.get(part.id);
      if (!first || (!first.menu && part.menu)) this.byId.set(part.id, part);
    }
    this.addNodes(view.body);
  }

  /** Finds a surface that the scene begins with. */
  withId(id: string): Part | undefined {
    return this.byId.get(id);
  }

  menuOf(part: Pick<Part, "menu"> | undefined): Menu | undefined {
    return part?.menu ? this.view.menus[part.menu] : undefined;
  }

  private addNodes(nodes: SceneNode[], nearestTitled?: BoxNode) {
    for (const node of nodes) {
      const titled = node.kind === "box" && node.title ? node : undefined;
      if (titled?.title) this.boxes.set(titled.title, [...(this.boxes.get(titled.title) ?? []), titled]);
      if (node.kind === "item") this.addOrigin(node.element, { item: node, icon: node.icon, meta: node.meta });
      if (node.kind === "table") for (const row of node.rows) this.addOrigin(row.element, { columns: node.columns });
      if (node.kind === "tree") this.addBranches(node.nodes);
      if (node.kind === "search" && nearestTitled) {
        this.searched = new Set(allNodes([nearestTitled]).flatMap((box) => (box.kind === "box" && box.title) || []));
      }
      this.addNodes(childrenOf(node), titled ?? nearestTitled);
    }
  }

  private addBranches(branches: Branch[]) {
    for (const branch of branches) {
      this.addOrigin(branch.element, { branch, icon: branch.icon, meta: branch.meta });
      this.addBranches(branch.children);
    }
  }

  private addOrigin(element: string | undefined, origin: Origin) {
    const part = element && this.parts[positionOf(element)];
    if (part) Object.assign(part, origin);
  }
}

export const blankInstance: Instance = { checked: [], radios: [], facts: {} };

/** What a template makes, less its ids. It is a tree node, which any place can show. */
export function templatePart({ menu, icon, folder }: Template = {}): Part {
  return { id: "", element: "", form: "tree_node", menu, icon, folder, start: blankInstance, isMade: true };
}
