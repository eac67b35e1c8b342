// Runs the page's model beside Go's reducer, for internal/tests/pages/mirror_test.go.

import { shownEntries } from "../src/model/arrange";
import { draftProblem, reasonsFor } from "../src/model/blocked";
import { runCommand, setToggle, undo } from "../src/model/edits";
import { badgesOf } from "../src/model/facts";
import { allItems, asksForName, labelFor } from "../src/model/menus";
import { Model } from "../src/model/model";
import { SceneIndex } from "../src/model/scene-index";
import { type Gesture, select, selectForMenu, selectNone } from "../src/model/selection";
import { afterStrike } from "../src/model/strike";
import type { SceneEvent, Sort, View } from "../src/view";

let model: Model;
let draft = "";

function modelOf(json: string): Model {
  const view: View = JSON.parse(json);
  return new Model(new SceneIndex(view), view.state);
}

export function start(view: string) {
  model = modelOf(view);
}

/** Takes an event that Go has accepted. */
export function apply(json: string) {
  model = reduce(JSON.parse(json));
}

/** Takes a hazard, and the events that were applied since the one that it struck. It returns those to send again. */
export function strike(json: string, later: string): string {
  const after = afterStrike(model, JSON.parse(json), JSON.parse(later));
  model = after.model;
  return JSON.stringify(after.resend);
}

function reduce({ type, target: id = "", path = [], value = "" }: SceneEvent): Model {
  const target = model.withId(id);
  const item = target && model.item(target, path);
  if (type === "input") draft = String(value);
  if (type === "request" && target) draft = item?.kind === "rename" ? model.name(target) : "";
  if (type === "undo") return undo(model);
  if (type === "filter") return model.with({ filter: String(value) });
  if (type === "sort") {
    return model.with({ sorts: { ...model.state.sorts, [id]: { column: path[0], direction: value } as Sort } });
  }
  if (type === "select")
    return target && value !== "none" ? select(model, target, value as Gesture) : selectNone(model);
  if (type === "open" && target) return selectForMenu(model, target);
  if (!item) return model;
  if (type === "check" || type === "radio") return setToggle(model, { target, item, path }, value);
  return type === "activate" || type === "confirm" ? runCommand(model, { target, item, path }, draft) : model;
}

/** Spells a state so that equal ones are equal. With a view, it is that view's, as a page that is loaded again has it. */
export function spell(view?: string): string {
  const of = view ? modelOf(view) : model;
  const { selection, anchor, clipboard, history } = of.state;
  const parts = of.parts().map(({ id, element, form, menu, icon }) => {
    const { checked, radios, facts } = of.instance(element);
    const cells = Object.entries(facts.cells ?? {}).sort();
    const toggles = [[...checked].sort(), [...radios].sort()];
    return [id, form, menu, icon, toggles, facts.removed, facts.label, facts.list, badgesOf(facts), cells];
  });
  const steps = history.map(({ path, before, made }) => [path, Object.keys(before).sort(), made]);
  return JSON.stringify([parts, selection, anchor, clipboard?.cut, clipboard?.elements, steps]);
}

export const shown = () => shownEntries(model).map(({ id }) => id);

/** Has a line for each item of a target's open menu. */
export function menuLines(id: string): string[] {
  const target = model.withId(id);
  const menu = model.index.menuOf(target);
  if (!target || !menu) return [];
  const reasons = reasonsFor(model, target);
  return allItems(menu).map(({ item }) => {
    const label = labelFor(item, model.subjects(target).length);
    return [label, (item.disabled || reasons.has(item)) && "disabled", reasons.get(item)].filter(Boolean).join(" | ");
  });
}

export function refusesDraft(id: string, path: string[]): boolean {
  const target = model.withId(id);
  const item = target && model.item(target, [...path]);
  return !!item && asksForName(item) && draftProblem(model, target, item, draft) !== undefined;
}
