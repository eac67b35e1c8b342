// The page's copy of Go's scene.State. It changes at once, and reports each change to the server, whose reducer
// refuses any that the scene does not allow.

import { createContext, useContext, useSyncExternalStore } from "react";
import type { Report } from "./channel";
import { type Device, dialogIn, type Focus, type Layer, type Level, type MenuLayer, menuIn } from "./layers";
import type { Anchor } from "./menu/anchor";
import type { Opener } from "./menu/openers";
import { type Choice, commandsIn, isChecked, isEnabled, type Reasons, type Row, rowsOf } from "./menu/rows";
import { factsAfter, type Targets, unmetNeed } from "./scene/facts";
import type { MenuItem, Target, View } from "./view";

/** Never changed in place, so a snapshot can be kept and compared. */
export interface SceneState {
  targets: Targets;
  /** The element ids of the targets that the open menu acts on. */
  selection: string[];
  /** The lowest first: a menu, and then any dialog that one of its rows opened. */
  layers: Layer[];
}

const nothingOpen = { selection: [], layers: [] };

export class SceneStore {
  private state: SceneState;
  private serial = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly view: View,
    private readonly report: (event: Report) => void,
  ) {
    this.state = { targets: view.targets, ...nothingOpen };
  }

  readonly get = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get menu() {
    return menuIn(this.state.layers);
  }

  get dialog() {
    return dialogIn(this.state.layers);
  }

  /** The target of the open menu. */
  private get owner(): Target | undefined {
    return this.menu && this.state.targets[this.menu.element];
  }

  /** Whether a row of the open menu can be chosen. */
  readonly isEnabled = (row: Row | undefined): row is Choice => !!this.menu && isEnabled(row, this.menu.reasons);

  /** Selects a surface and opens its menu. If the surface has none, it closes the open one. */
  open(element: string, opener: Opener, anchor: Anchor) {
    const target = this.state.targets[element];
    const menu = target && this.view.menus[target.menu];
    if (!target || !menu) return this.close();
    const selection = [element];
    const reasons = this.reasonsFor(menu.items, selection);
    const rows = rowsOf(menu.items);
    const device = opener === "keyboard" ? "keyboard" : "pointer";
    const active = device === "keyboard" ? rows.findIndex((row) => isEnabled(row, reasons)) : -1;
    const layer: MenuLayer = {
      kind: "menu",
      serial: ++this.serial,
      element,
      anchor,
      maxRows: menu.max_rows ?? 0,
      reasons,
      levels: [{ path: [], rows, active }],
      focus: { depth: 0, part: "rows", device },
    };
    this.report({ type: "open", target: target.id });
    this.set({ selection, layers: [layer] });
  }

  /** Dismisses the menu, and any dialog above it. */
  close() {
    if (!this.menu) return;
    this.report({ type: "close" });
    this.set(nothingOpen);
  }

  /** Makes a row active, or none with -1, and closes the levels below. The pointer also opens a submenu. */
  highlight(depth: number, index: number, device: Device) {
    const { menu } = this;
    const level = menu?.levels[depth];
    if (!menu || !level) return;
    const row = level.rows[index];
    const levels = [...menu.levels.slice(0, depth), { ...level, active: this.isEnabled(row) ? index : -1 }];
    if (device === "pointer" && row?.type === "submenu") levels.push(submenuOf(level, row));
    this.showLevels(menu, levels, { depth, part: "rows", device });
  }

  /** Does what a click or Enter on that row does. */
  choose(depth: number, index: number, device: Device) {
    const row = this.menu?.levels[depth]?.rows[index];
    if (!this.isEnabled(row)) return;
    this.highlight(depth, index, device);
    const { menu, owner } = this;
    const level = menu?.levels[depth];
    if (!menu || !level || !owner) return;
    const event = { target: owner.id, path: [...level.path, row.name] };

    switch (row.type) {
      case "submenu": {
        if (device === "pointer") return; // highlighting the row has opened it
        const submenu = submenuOf(level, row);
        submenu.active = submenu.rows.findIndex(this.isEnabled);
        return this.showLevels(menu, [...menu.levels, submenu], { depth: depth + 1, part: "rows", device });
      }
      case "action":
        this.report({ type: "activate", ...event });
        return this.runCommand(row.item);
      case "check": {
        const on = !isChecked(owner, row);
        this.report({ type: "check", ...event, value: on });
        return this.set({ targets: this.updateSelected((target) => withCheck(target, row.label, on)) });
      }
      case "radio":
        this.report({ type: "radio", ...event, value: row.label });
        return this.set({ targets: this.updateSelected((target) => withRadio(target, row.name, row.label)) });
      case "confirm": {
        this.report({ type: "request", ...event });
        const focus: Focus = { depth, part: "footer", device };
        return this.set({
          layers: [
            { ...menu, focus },
            { kind: "dialog", depth, row },
          ],
        });
      }
    }
  }

  /** Moves the focus to the dialog's footer, and the highlight back to the row that asked. */
  focusFooter() {
    const { menu, dialog } = this;
    const level = dialog && menu?.levels[dialog.depth];
    if (!menu || !dialog || !level) return;
    const { depth, row } = dialog;
    const levels = [...menu.levels.slice(0, depth), { ...level, active: level.rows.indexOf(row) }];
    this.showLevels(menu, levels, { depth, part: "footer", device: "keyboard" });
  }

  /** Presses one of the dialog's buttons. */
  answer(type: "confirm" | "cancel") {
    const { menu, dialog } = this;
    const level = dialog && menu?.levels[dialog.depth];
    if (!dialog || !level) return;
    this.report({ type, target: this.owner?.id, path: [...level.path, dialog.row.name] });
    if (type === "confirm") this.runCommand(dialog.row.item);
    else this.set(nothingOpen);
  }

  /** Finds why each item that needs something is disabled, for any of the selected targets. */
  private reasonsFor(items: MenuItem[], selection: string[]): Reasons {
    const { targets } = this.state;
    const reasons = new Map<MenuItem, string>();
    for (const target of selection.flatMap((element) => targets[element] ?? [])) {
      for (const { item, name } of commandsIn(items)) {
        const need = unmetNeed(targets, target, item, name);
        if (need) reasons.set(item, need.reason);
      }
    }
    return reasons;
  }

  /** Gives the selected targets the facts that the item sets, and closes every layer. */
  private runCommand({ sets }: MenuItem) {
    if (!sets) return this.set(nothingOpen);
    const targets = this.updateSelected((target) => ({ ...target, facts: factsAfter(target.facts, sets) }));
    this.set({ targets, ...nothingOpen });
  }

  private updateSelected(change: (target: Target) => Target): Targets {
    const targets = { ...this.state.targets };
    for (const element of this.state.selection) {
      const target = targets[element];
      if (target) targets[element] = change(target);
    }
    return targets;
  }

  /** Like Go's reducer, this closes a dialog along with the panel that holds its footer. */
  private showLevels(menu: MenuLayer, levels: Level[], focus: Focus) {
    const pathChanges = (depth: number) => !samePath(pathAt(levels, depth), pathAt(menu.levels, depth));
    const deepest = -1;
    if (pathChanges(deepest)) this.report({ type: "expand", target: this.owner?.id, path: pathAt(levels, deepest) });
    const { dialog } = this;
    const layers: Layer[] = [{ ...menu, levels, focus }];
    if (dialog && !pathChanges(dialog.depth)) layers.push(dialog);
    this.set({ layers });
  }

  private set(change: Partial<SceneState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

const pathAt = (levels: Level[], depth: number) => levels.at(depth)?.path ?? [];
const samePath = (a: string[], b: string[]) => a.length === b.length && a.every((step, i) => step === b[i]);

function submenuOf(level: Level, row: Choice): Level {
  return { path: [...level.path, row.name], rows: rowsOf(row.item.items ?? []), active: -1 };
}

function withCheck(target: Target, label: string, on: boolean): Target {
  const others = target.checked.filter((other) => other !== label);
  return { ...target, checked: on ? [...others, label] : others };
}

function withRadio(target: Target, group: string, option: string): Target {
  return { ...target, radios: target.radios.map(([name, was]) => [name, name === group ? option : was]) };
}

export const StoreContext = createContext<SceneStore | null>(null);

export function useStore(): SceneStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error("this component must be drawn inside a scene");
  return store;
}

/** Returns a part of the state, and renders the component again only when that part changes. */
export function useSceneState<T>(select: (state: SceneState) => T): T {
  const store = useStore();
  const read = () => select(store.get());
  return useSyncExternalStore(store.subscribe, read, read);
}
