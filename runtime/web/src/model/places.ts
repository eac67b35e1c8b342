// Where entries are, and where they may go. A place is named by a box's title or a folder's id.

import type { BoxNode, SceneNode } from "../view";
import type { Model } from "./model";
import { isEntry, type Part } from "./scene-index";

export const placeOf = (model: Model, part: Part) => model.facts(part).list ?? "";

export function entriesIn(model: Model, place: string): Part[] {
  return model.parts().filter((part) => isEntry(part) && !model.facts(part).removed && placeOf(model, part) === place);
}

/** Returns the folder that a place's name stands for. A box's title comes before a folder's id. */
export function folderNamed(model: Model, place: string): Part | undefined {
  const part = model.index.boxes.has(place) ? undefined : model.withId(place);
  return part?.folder ? part : undefined;
}

/** Lists the places that hold an entry, from its own outward: any folders, and last the title of its box. */
function trailOf(model: Model, part: Part): string[] {
  const trail: string[] = [];
  let inner: Part | undefined = part;
  // Decoys may share an id, and then a folder can seem to hold itself.
  while (inner && !trail.includes(placeOf(model, inner))) {
    const place = placeOf(model, inner);
    trail.push(place);
    inner = folderNamed(model, place);
  }
  return trail;
}

/** Says whether an entry is inside a folder that is held too, and so travels with that. */
export function isInHeldFolder(model: Model, element: string): boolean {
  const entry = model.part(element);
  const held = model.state.clipboard?.elements ?? [];
  const folders = entry ? trailOf(model, entry).flatMap((place) => folderNamed(model, place) ?? []) : [];
  return folders.some((folder) => held.includes(folder.element));
}

/** Returns the title of the box that shows a surface, or "". A list is in its own. */
export function boxOf(model: Model, part: Part): string {
  return part.form === "list" ? part.id : (trailOf(model, part).at(-1) ?? "");
}

/** Returns the place in which a paste or a create item of a target's menu puts entries. */
export function destinationOf(model: Model, target: Part): string {
  return target.form === "list" || target.folder ? target.id : placeOf(model, target);
}

export function canMove(model: Model, entry: Part, place: string): boolean {
  const folder = folderNamed(model, place);
  if (folder) {
    const intoItself = entry.folder && (entry.id === place || trailOf(model, folder).includes(entry.id));
    return !model.facts(folder).removed && !intoItself;
  }
  const [box, namesake] = model.index.boxes.get(place) ?? [];
  if (!box || namesake) return false;
  if (!entry.isMade && entry.start.facts.list === place) return true;
  if (entry.form === "table_row") return holderIn(box, entry) !== undefined;
  return !entry.folder || firstChild(box, "tree") !== undefined;
}

export const sameTexts = (a: string[] = [], b: string[] = []) =>
  a.length === b.length && a.every((text, i) => text === b[i]);

/** Returns the table or the tree of a box that an arriving entry joins. One that has neither is drawn as an item. */
export function holderIn(box: BoxNode, entry: Part): SceneNode | undefined {
  if (entry.form === "tree_node") return firstChild(box, "tree") ?? firstChild(box, "table");
  if (entry.form !== "table_row") return undefined;
  return box.children.find((child) => child.kind === "table" && sameTexts(child.columns, entry.columns));
}

const firstChild = (box: BoxNode, kind: SceneNode["kind"]) => box.children.find((child) => child.kind === kind);
