// The files in this folder mirror Go's scene package, which is the authority. They are pure, and know a surface by
// its element id. This one has a surface's facts.

import type { Facts } from "../view";

/** Looks up a key that users wrote. One such as "constructor" must not find what every object inherits. */
export const ownValue = <T>(record: Record<string, T> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** Whether all that want says is true of facts. */
export function hasFacts(facts: Facts, want: Facts): boolean {
  return (
    (!want.removed || !!facts.removed) &&
    (!want.label || want.label === facts.label) &&
    (!want.list || want.list === facts.list) &&
    Object.entries(want.badges ?? {}).every(([badge, on]) => (ownValue(facts.badges, badge) ?? false) === on) &&
    Object.entries(want.cells ?? {}).every(([column, text]) => (ownValue(facts.cells, column) ?? "") === text)
  );
}

export function factsAfter(facts: Facts, change: Facts): Facts {
  return {
    removed: facts.removed || change.removed,
    label: change.label || facts.label,
    list: change.list || facts.list,
    badges: { ...facts.badges, ...change.badges },
    cells: { ...facts.cells, ...change.cells },
  };
}

/** An item's first badges keep their order, and those added since follow in the order of their text. */
export function badgesOf({ badges = {} }: Facts, first: string[] = []): string[] | undefined {
  const added = Object.keys(badges).filter((badge) => !first.includes(badge));
  const shown = [...first, ...added.sort()].filter((badge) => ownValue(badges, badge));
  return shown.length > 0 ? shown : undefined;
}
