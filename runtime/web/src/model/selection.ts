// The selection, as gestures change it.

import { shownEntries } from "./arrange";
import type { Model } from "./model";
import { boxOf } from "./places";
import { isEntry, type Part, positionOf } from "./scene-index";

export type Gesture = "only" | "toggle" | "range" | "extend" | "all";

export const selectNone = (model: Model) => model.with({ selection: [], anchor: undefined });

export function select(model: Model, target: Part, gesture: Gesture): Model {
  const { selection, anchor } = selectedBy(model, target, gesture);
  return model.with({ anchor, selection: [...new Set(selection)].sort((a, b) => positionOf(a) - positionOf(b)) });
}

/** Opening the menu of what is not selected selects that alone. */
export function selectForMenu(model: Model, target: Part): Model {
  if (!model.index.view.selection || model.state.selection.includes(target.element)) return model;
  return isEntry(target) ? select(model, target, "only") : selectNone(model);
}

function selectedBy(model: Model, target: Part, gesture: Gesture): { selection: string[]; anchor?: string } {
  const { selection, anchor } = model.state;
  const { element } = target;
  switch (gesture) {
    case "only":
      return { selection: [element], anchor: element };
    case "toggle": {
      const others = selection.filter((other) => other !== element);
      return { selection: selection.includes(element) ? others : [...others, element], anchor: element };
    }
    case "range":
      return rangeTo(model, target);
    case "extend": {
      const range = rangeTo(model, target);
      return { ...range, selection: [...range.selection, ...selection] };
    }
    case "all":
      return { selection: shownBeside(model, target), anchor };
  }
}

/** Lists the element ids of the entries that a surface's box shows, in order. */
export function shownBeside(model: Model, part: Part): string[] {
  const box = boxOf(model, part);
  return shownEntries(model).flatMap((entry) => (boxOf(model, entry) === box ? entry.element : []));
}

/** If the anchor does not show in the target's box, the range is the target alone. */
function rangeTo(model: Model, target: Part) {
  const { anchor = "" } = model.state;
  const shown = shownBeside(model, target);
  const [from, to] = [shown.indexOf(anchor), shown.indexOf(target.element)];
  if (from < 0 || to < 0) return { selection: [target.element], anchor: target.element };
  return { selection: shown.slice(Math.min(from, to), Math.max(from, to) + 1), anchor };
}
