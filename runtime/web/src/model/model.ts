// A scene in one state.

import type { Facts, Instance, MenuItem, State, Words } from "../view";
import { nameOf } from "./menus";
import { blankInstance, elementAt, type Part, positionOf, type SceneIndex, templatePart } from "./scene-index";

/** All that events have changed, less what is open. */
export type Committed = Omit<State, "modal">;

export const nothingChanged: Committed = { changed: {}, made: [], selection: [], history: [], sorts: {}, filter: "" };

const madePrefix = "new#";

/** It never changes: `with` gives another. */
export class Model {
  constructor(
    readonly index: SceneIndex,
    readonly state: Committed,
  ) {}

  get words(): Words {
    return this.index.view.words;
  }

  with(change: Partial<Committed>): Model {
    return new Model(this.index, { ...this.state, ...change });
  }

  /** What has been made continues the numbering of the elements. */
  madeElement(number: number): string {
    return elementAt(this.index.parts.length + number);
  }

  part(element: string | undefined): Part | undefined {
    if (!element) return undefined;
    const { parts } = this.index;
    const position = positionOf(element);
    const made = this.state.made[position - parts.length];
    if (!made) return parts[position];
    const form = this.part(made.original) ?? templatePart(made.template);
    return { ...form, id: madePrefix + (position - parts.length + 1), element, isMade: true };
  }

  withId(id: string): Part | undefined {
    const first = this.index.withId(id);
    if (first || !id.startsWith(madePrefix)) return first;
    return this.part(this.madeElement(Number(id.slice(madePrefix.length)) - 1));
  }

  /** Every surface, removed or not, in the order of the elements. */
  parts(): Part[] {
    return [...this.index.parts, ...this.state.made.flatMap((_, i) => this.part(this.madeElement(i)) ?? [])];
  }

  instance(element: string): Instance {
    return this.state.changed[element] ?? this.index.parts[positionOf(element)]?.start ?? blankInstance;
  }

  facts({ element }: Part): Facts {
    return this.instance(element).facts;
  }

  /** What a toast, a dialog or a control calls a surface. */
  name(part: Part): string {
    return part.name ?? this.facts(part).label ?? "";
  }

  /** What a menu or a modal of that target acts on: the selection, or the target alone if it is not selected. */
  subjects(target: Part): Part[] {
    const { selection } = this.state;
    return selection.includes(target.element) ? selection.flatMap((element) => this.part(element) ?? []) : [target];
  }

  /** Returns the item at that path in a target's menu. */
  item(target: Part, path: string[]): MenuItem | undefined {
    return findItem(this.index.menuOf(target)?.items ?? [], path);
  }
}

function findItem(items: MenuItem[], path: string[]): MenuItem | undefined {
  const [step, ...rest] = path;
  const item = ungrouped(items).find((candidate) => nameOf(candidate) === step);
  return item && rest.length > 0 ? findItem(item.items ?? [], rest) : item;
}

function ungrouped(items: MenuItem[]): MenuItem[] {
  return items.flatMap((item) =>
    item.kind === "group" || item.kind === "divider" ? ungrouped(item.items ?? []) : item,
  );
}
