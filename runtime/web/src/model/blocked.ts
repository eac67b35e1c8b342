// Why an item cannot be chosen, or a name accepted.

import type { Facts, MenuItem, Need } from "../view";
import { hasFacts, ownValue } from "./facts";
import { actsOnPlace, allItems, nameOf } from "./menus";
import type { Model } from "./model";
import { canMove, destinationOf, entriesIn, placeOf, sameTexts } from "./places";
import { type Part, templatePart } from "./scene-index";
import { cleanName, lowerCase } from "./text";
import { fill } from "./words";

/** The most entries that an episode can make. */
const maxMade = 200;

/** Why each item is disabled for now. */
export type Reasons = ReadonlyMap<MenuItem, string>;

/** Returns the reasons for the open menu of a target. */
export function reasonsFor(model: Model, target: Part): Reasons {
  const reasons = new Map<MenuItem, string>();
  const subjects = model.subjects(target);
  for (const { item, path } of allItems(model.index.menuOf(target) ?? { items: [] })) {
    const reason = item.disabled
      ? unmetNeed(model, target, item)?.reason
      : reasonAmong(model, actsOnPlace(item) ? [target] : subjects, item, path);
    if (reason !== undefined) reasons.set(item, reason);
  }
  return reasons;
}

/** An item must be enabled for every subject. The first that blocks it gives the reason. */
function reasonAmong(model: Model, subjects: Part[], item: MenuItem, path: string[]): string | undefined {
  const { kind = "action" } = item;
  if (kind === "submenu") return undefined;
  if (subjects.length > 1 && (kind === "rename" || kind === "properties")) return model.words.one_at_a_time;
  for (const subject of subjects) {
    const own = model.item(subject, path);
    if (!own || own.disabled || (own.kind ?? "action") !== kind || !sameTexts(own.options, item.options)) {
      return model.words.not_for_all;
    }
    const reason = unmetNeed(model, subject, own)?.reason ?? obstacle(model, subject, own);
    if (reason !== undefined) return reason;
  }
  return undefined;
}

function unmetNeed(model: Model, target: Part, item: MenuItem): Need | undefined {
  if (item.kind === "submenu") return undefined;
  return [item.needs, ownValue(target.needs, nameOf(item))].find((need) => {
    if (!need) return false;
    const about = need.target ? model.withId(need.target) : target;
    return need.never || !hasFacts(about ? model.facts(about) : {}, need);
  });
}

/** Says why an item of a target's menu cannot do its work. */
function obstacle(model: Model, target: Part, item: MenuItem): string | undefined {
  if (item.kind === "copy" && target.folder) return model.words.folder_copy;
  if (item.kind === "paste") return pasteObstacle(model, destinationOf(model, target));
  if (item.kind === "create") {
    if (model.state.made.length >= maxMade) return model.words.too_many_new;
    return changeObstacle(model, templatePart(item.makes), { list: destinationOf(model, target) });
  }
  let reason = changeObstacle(model, target, item.sets ?? {});
  for (const change of item.also ?? []) {
    const other = model.withId(change.target);
    if (other && !model.facts(other).removed) reason ??= changeObstacle(model, other, change);
  }
  return reason;
}

function pasteObstacle(model: Model, place: string): string | undefined {
  const { clipboard, made } = model.state;
  if (!clipboard) return model.words.nothing_to_paste;
  if (!clipboard.cut && made.length + clipboard.elements.length > maxMade) return model.words.too_many_new;
  const held = clipboard.elements.flatMap((element) => model.part(element) ?? []);
  // A copy has no home to go back to.
  const arriving = clipboard.cut ? held : held.map((entry) => ({ ...entry, isMade: true }));
  return arriving.every((entry) => canMove(model, entry, place)) ? undefined : model.words.cannot_go_there;
}

function changeObstacle(model: Model, target: Part, change: Facts): string | undefined {
  if (change.removed && target.folder && entriesIn(model, target.id).length > 0) return model.words.folder_not_empty;
  return change.list && !canMove(model, target, change.list) ? model.words.cannot_go_there : undefined;
}

/** Says why the text in the field of a rename or a create item is refused, if it is. */
export function draftProblem(model: Model, target: Part, item: MenuItem, draft: string): string | undefined {
  const { words } = model;
  const name = cleanName(draft);
  const renamed = item.kind === "rename" ? target : undefined;
  if (renamed && name === model.facts(renamed).label) return undefined;
  if (name === "") return words.name_empty;
  const forbidden = [...(item.forbid ?? "")];
  if (forbidden.some((character) => name.includes(character))) {
    const listed = forbidden.map((character) => (character === " " ? words.space : character)).join(" ");
    return forbidden.length > 1
      ? fill(words.name_forbidden_any, { characters: listed })
      : fill(words.name_forbidden, { character: listed });
  }
  const isNamesake = (entry: Part) => entry.id !== renamed?.id && lowerCase(model.name(entry)) === lowerCase(name);
  const place = renamed ? placeOf(model, renamed) : destinationOf(model, target);
  return entriesIn(model, place).some(isNamesake) ? words.name_taken : undefined;
}
