// A target's facts and an item's needs, by the same rules as Go's scene package.

import type { Facts, MenuItem, Need, Target } from "../view";

/** By element id. */
export type Targets = Record<string, Target>;

/** Looks up a key that users wrote. One such as "constructor" must not find what every object inherits. */
export const ownValue = <T>(record: Record<string, T> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

function has(facts: Facts, want: Facts): boolean {
  return (
    (!want.removed || !!facts.removed) &&
    (!want.list || want.list === facts.list) &&
    Object.entries(want.badges ?? {}).every(([badge, on]) => (ownValue(facts.badges, badge) ?? false) === on) &&
    Object.entries(want.cells ?? {}).every(([column, text]) => (ownValue(facts.cells, column) ?? "") === text)
  );
}

/** Returns a target's facts after an item has set its own. */
export function factsAfter(facts: Facts = {}, sets: Facts): Facts {
  return { ...facts, ...sets, badges: { ...facts.badges, ...sets.badges }, cells: { ...facts.cells, ...sets.cells } };
}

/** Returns what an action or a confirm item of that name needs on a target, and the scene lacks. */
export function unmetNeed(targets: Targets, target: Target, item: MenuItem, name: string): Need | undefined {
  return [item.needs, ownValue(target.needs, name)].find((need) => {
    if (!need) return false;
    const subject = need.target ? Object.values(targets).find(({ id }) => id === need.target) : target;
    return need.never || !has(subject?.facts ?? {}, need);
  });
}
