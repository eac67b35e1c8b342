// What choices change, and taking that back.

import type { Facts, Instance, Made, MenuItem } from "../view";
import { factsAfter, hasFacts } from "./facts";
import { allItems } from "./menus";
import type { Model } from "./model";
import { destinationOf, isInHeldFolder, sameTexts } from "./places";
import type { Part } from "./scene-index";
import { cleanName } from "./text";

/** An item that has been chosen in a target's menu. */
export interface Chosen {
  target: Part;
  item: MenuItem;
  path: string[];
}

/** Collects all that one choice changes, so that it is undone as one. */
class Edit {
  private readonly after: Record<string, Instance> = {};
  private readonly made: Made[] = [];
  /** Keeps the edit from being undone. Earlier ones cannot be either, as they may rest on what it changes. */
  isPermanent = false;

  constructor(
    private readonly from: Model,
    private readonly path: string[],
  ) {}

  update(element: string, change: (instance: Instance) => Partial<Instance>) {
    const instance = this.after[element] ?? this.from.instance(element);
    this.after[element] = { ...instance, ...change(instance) };
  }

  /** Gives a target some facts, unless it has been removed. */
  set(element: string, change: Facts) {
    this.update(element, ({ facts }) => (facts.removed ? {} : { facts: factsAfter(facts, change) }));
  }

  add(made: Made, instance: Instance) {
    this.after[this.from.madeElement(this.from.state.made.length + this.made.length)] = instance;
    this.made.push(made);
  }

  commit(): Model {
    const { from, after } = this;
    const { changed, made } = from.state;
    let { history } = from.state;
    const shows = Object.entries(after).some(([element, now]) => !looksSame(from.instance(element), now));
    if (from.index.view.undo && shows) {
      const existed = Object.keys(after).filter((element) => from.part(element));
      const before = Object.fromEntries(existed.map((element) => [element, from.instance(element)]));
      history = this.isPermanent ? [] : [...history, { path: this.path, before, made: made.length }];
    }
    return forgetGone(from.with({ changed: { ...changed, ...after }, made: [...made, ...this.made], history }));
  }
}

function looksSame(a: Instance, b: Instance): boolean {
  return (
    hasFacts(a.facts, b.facts) &&
    hasFacts(b.facts, a.facts) &&
    sameTexts([...a.checked].sort(), [...b.checked].sort()) &&
    sameTexts(a.radios.flat(), b.radios.flat())
  );
}

/** Takes what was removed, or unmade, out of the selection and the clipboard. */
function forgetGone(model: Model): Model {
  const exists = (element?: string) => {
    const part = model.part(element);
    return part !== undefined && !model.facts(part).removed;
  };
  const { selection, anchor, clipboard } = model.state;
  const elements = clipboard?.elements.filter(exists) ?? [];
  return model.with({
    selection: selection.filter(exists),
    anchor: exists(anchor) ? anchor : undefined,
    clipboard: clipboard && elements.length > 0 ? { ...clipboard, elements } : undefined,
  });
}

/** Gives a check or a radio group its value on every subject. */
export function setToggle(model: Model, { target, item, path }: Chosen, value: boolean | string): Model {
  const { label = "" } = item;
  const edit = new Edit(model, path);
  for (const { element } of model.subjects(target)) {
    edit.update(element, ({ checked, radios }) => {
      if (typeof value === "string")
        return { radios: radios.map(([group, was]) => [group, group === label ? value : was]) };
      const others = checked.filter((other) => other !== label);
      return { checked: value ? [...others, label] : others };
    });
  }
  return edit.commit();
}

/** Does what an item does once it is chosen, or its dialog accepted. The draft is the text in that dialog's field. */
export function runCommand(model: Model, chosen: Chosen, draft = ""): Model {
  const { target, item, path } = chosen;
  switch (item.kind) {
    case "cut":
    case "copy": {
      const elements = model.subjects(target).map(({ element }) => element);
      return model.with({ clipboard: { cut: item.kind === "cut", elements } });
    }
    case "paste":
      return paste(model, chosen);
    case "create":
      return create(model, chosen, cleanName(draft));
    case "rename": {
      const edit = new Edit(model, path);
      edit.set(target.element, { label: cleanName(draft) });
      return edit.commit();
    }
    default:
      return setFacts(model, chosen);
  }
}

/** Subjects may have different menus, so each is changed by its own item at that path. */
function setFacts(model: Model, { target, path }: Chosen): Model {
  const edit = new Edit(model, path);
  const subjects = model.subjects(target).map((part) => ({ ...model.item(part, path), element: part.element }));
  for (const { element, sets = {} } of subjects) edit.set(element, sets);
  for (const change of subjects.flatMap(({ also = [] }) => also)) {
    const other = model.withId(change.target);
    if (other) edit.set(other.element, change);
  }
  edit.isPermanent = subjects.some(({ permanent }) => permanent);
  return edit.commit();
}

function paste(model: Model, { target, path }: Chosen): Model {
  const { clipboard, made } = model.state;
  const place = { list: destinationOf(model, target) };
  const edit = new Edit(clipboard?.cut ? model.with({ clipboard: undefined }) : model, path);
  for (const element of clipboard?.elements ?? []) {
    if (clipboard?.cut) {
      if (!isInHeldFolder(model, element)) edit.set(element, place);
    } else {
      const original = model.instance(element);
      const form = made.find((_, i) => model.madeElement(i) === element) ?? { original: element };
      edit.add(form, { ...original, facts: factsAfter(original.facts, place) });
    }
  }
  return edit.commit();
}

function create(model: Model, { target, item, path }: Chosen, label: string): Model {
  const items = allItems(model.index.menuOf(item.makes) ?? { items: [] }).map((found) => found.item);
  const edit = new Edit(model, path);
  edit.add(
    { template: item.makes },
    {
      checked: items.flatMap((check) => (check.kind === "check" && check.checked ? (check.label ?? "") : [])),
      radios: items.filter(({ kind }) => kind === "radio").map((radio) => [radio.label ?? "", radio.value ?? ""]),
      facts: { label, list: destinationOf(model, target) },
    },
  );
  return edit.commit();
}

/** Takes back the last step of the history. */
export function undo(model: Model): Model {
  const { history, made } = model.state;
  const step = history.at(-1);
  if (!step) return model;
  const changed = { ...model.state.changed, ...step.before };
  for (let i = step.made; i < made.length; i++) delete changed[model.madeElement(i)];
  return forgetGone(model.with({ changed, made: made.slice(0, step.made), history: history.slice(0, -1) }));
}
