// The page's copy of Go's scene.State. It changes at once, and reports each change to the server, whose reducer
// refuses any that the scene does not allow.

import { createContext, useContext, useSyncExternalStore } from "react";
import type { Report, Struck } from "./channel";
import {
  type Device,
  type Focus,
  footerIn,
  type Layer,
  type Level,
  type MenuLayer,
  type ModalLayer,
  menuIn,
  modalIn,
} from "./layers";
import type { Anchor } from "./menu/anchor";
import { type Choice, isChecked, isEnabled, type Row, rowsOf } from "./menu/rows";
import { draftProblem, reasonsFor } from "./model/blocked";
import { type Chosen, runCommand, setToggle, undo } from "./model/edits";
import { actsOnPlace, asksForName } from "./model/menus";
import { Model } from "./model/model";
import { sameTexts } from "./model/places";
import { isEntry, type Part, SceneIndex } from "./model/scene-index";
import { type Gesture, select, selectForMenu, selectNone } from "./model/selection";
import { afterStrike } from "./model/strike";
import { fieldText } from "./model/text";
import type { LastChoice, View } from "./view";

/** Never changed in place, so a snapshot can be kept and compared. */
export interface SceneState {
  model: Model;
  /** The lowest first: a menu and perhaps its footer, or else a modal. */
  layers: Layer[];
  /** What the toast tells of. */
  last?: Omit<LastChoice, "seq">;
}

export class SceneStore {
  private state: SceneState;
  private serial = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly view: View,
    private readonly report: (event: Report) => void,
  ) {
    const { modal, ...committed } = view.state;
    const model = new Model(new SceneIndex(view), committed);
    const target = model.part(modal?.element);
    const item = modal && target && model.item(target, modal.path);
    const layers: Layer[] = item ? [{ kind: "modal", target, item, path: modal.path, draft: modal.draft }] : [];
    this.state = { model, layers };
  }

  readonly get = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get model() {
    return this.state.model;
  }

  get menu() {
    return menuIn(this.state.layers);
  }

  get footer() {
    return footerIn(this.state.layers);
  }

  get modal() {
    return modalIn(this.state.layers);
  }

  /** Whether a row of the open menu can be chosen. */
  readonly isEnabled = (row: Row | undefined): row is Choice => !!this.menu && isEnabled(row, this.menu.reasons);

  /** Opens a surface's menu, and selects it alone unless it is selected. If it has no menu, the open one closes. */
  open(element: string, device: Device, anchor: Anchor) {
    if (this.modal) return;
    const target = this.model.part(element);
    const menu = this.model.index.menuOf(target);
    if (!target || !menu) return this.pointAtDecoy(target);
    const model = selectForMenu(this.model, target);
    const subjects = model.subjects(target).length;
    const reasons = reasonsFor(model, target);
    const rows = rowsOf(menu.items, subjects);
    const active = device === "keyboard" ? rows.findIndex((row) => isEnabled(row, reasons)) : -1;
    const layer: MenuLayer = {
      kind: "menu",
      serial: ++this.serial,
      target,
      subjects,
      anchor,
      maxRows: menu.max_rows ?? 0,
      reasons,
      levels: [{ path: [], rows, active }],
      focus: { depth: 0, part: "rows", device },
    };
    this.report({ type: "open", target: target.id });
    this.set({ model, layers: [layer] });
  }

  /** The selection follows as it would for a target. */
  private pointAtDecoy(decoy: Part | undefined) {
    this.closeMenu();
    if (!decoy || this.model.state.selection.includes(decoy.element)) return;
    if (isEntry(decoy)) this.select(decoy.element, "only");
    else this.clearSelection();
  }

  /** Dismisses the menu, and any footer in it. */
  closeMenu() {
    if (this.menu) this.dismiss();
  }

  closeModal() {
    if (this.modal) this.dismiss();
  }

  private dismiss() {
    this.report({ type: "close" });
    this.set({ layers: [] });
  }

  /** Makes a row active, or none with -1, and closes the levels below. The pointer also opens a submenu. */
  highlight(depth: number, index: number, device: Device) {
    const { menu } = this;
    const level = menu?.levels[depth];
    if (!menu || !level) return;
    const row = level.rows[index];
    const levels = [...menu.levels.slice(0, depth), { ...level, active: this.isEnabled(row) ? index : -1 }];
    if (device === "pointer" && row?.type === "submenu") levels.push(submenuOf(menu, level, row));
    this.showLevels(menu, levels, { depth, part: "rows", device });
  }

  /** Does what a click or Enter on that row does. */
  choose(depth: number, index: number, device: Device) {
    const row = this.menu?.levels[depth]?.rows[index];
    if (!this.isEnabled(row)) return;
    this.highlight(depth, index, device);
    const { menu, model } = this;
    const level = menu?.levels[depth];
    if (!menu || !level) return;
    const { target } = menu;
    const chosen: Chosen = { target, item: row.item, path: [...level.path, row.name] };

    switch (row.type) {
      case "submenu": {
        if (device === "pointer") return; // highlighting the row has opened it
        const submenu = submenuOf(menu, level, row);
        submenu.active = submenu.rows.findIndex(this.isEnabled);
        return this.showLevels(menu, [...menu.levels, submenu], { depth: depth + 1, part: "rows", device });
      }
      case "action":
        return this.commit(chosen, { type: "activate" }, runCommand(model, chosen), []);
      case "check":
      case "radio": {
        const value = row.type === "radio" ? row.label : !isChecked(model.instance(target.element), row);
        return this.commit(chosen, { type: row.type, value }, setToggle(model, chosen, value), this.state.layers);
      }
      case "confirm": {
        const focus: Focus = { depth, part: "footer", device };
        return this.request(chosen, [
          { ...menu, focus },
          { kind: "footer", depth, row, ...chosen },
        ]);
      }
      case "modal": {
        const draft = row.item.kind === "rename" ? model.name(target) : "";
        return this.request(chosen, [{ kind: "modal", draft, ...chosen }]);
      }
    }
  }

  /** Moves the focus to the footer, and the highlight back to the row that asked. */
  focusFooter() {
    const { menu, footer } = this;
    const level = footer && menu?.levels[footer.depth];
    if (!menu || !footer || !level) return;
    const { depth, row } = footer;
    const levels = [...menu.levels.slice(0, depth), { ...level, active: level.rows.indexOf(row) }];
    this.showLevels(menu, levels, { depth, part: "footer", device: "keyboard" });
  }

  /** Takes the text in the modal's field. */
  setDraft(text: string) {
    const { modal } = this;
    const draft = fieldText(text);
    if (!modal || draft === modal.draft) return;
    this.report({ type: "input", value: draft });
    this.set({ layers: [{ ...modal, draft }] });
  }

  /** Presses one of the buttons of the footer or the modal. A name that is refused leaves its modal open. */
  answer(type: "confirm" | "cancel") {
    const { modal, model } = this;
    const asked = modal ?? this.footer;
    if (!asked) return;
    if (type === "cancel") return this.commit(asked, { type }, model, []);
    if (modal && problemIn(model, modal)) return this.set({ layers: [{ ...modal, refused: true }] });
    this.commit(asked, { type }, runCommand(model, asked, modal?.draft), []);
  }

  select(element: string, gesture: Gesture) {
    const target = this.model.part(element);
    if (!this.view.selection || !target || (!isEntry(target) && gesture !== "all")) return;
    this.changeScene({ type: "select", target: target.id, value: gesture }, select(this.model, target, gesture));
  }

  clearSelection() {
    const { model } = this;
    const { selection, anchor } = model.state;
    if (selection.length > 0 || anchor) this.changeScene({ type: "select", value: "none" }, selectNone(model));
  }

  /** Does what a click on a table's heading does. */
  sort(table: string, column: string) {
    const { sorts } = this.model.state;
    const was = sorts[table];
    const direction = was?.column === column && was.direction === "ascending" ? "descending" : "ascending";
    const sorted = this.model.with({ sorts: { ...sorts, [table]: { column, direction } } });
    this.changeScene({ type: "sort", target: table, path: [column], value: direction }, sorted);
  }

  /** Takes the text in the search field. */
  setFilter(text: string) {
    const { model } = this;
    const filter = fieldText(text);
    if (filter !== model.state.filter) this.changeScene({ type: "filter", value: filter }, model.with({ filter }));
  }

  undo() {
    const step = this.model.state.history.at(-1);
    if (!step) return;
    const last = { type: "undo" as const, path: step.path, subjects: 1 };
    this.changeScene({ type: "undo" }, undo(this.model).with({ error: undefined }), last);
  }

  /** Has the toast tell of a choice that was made before the page was loaded. */
  recall(last: LastChoice) {
    this.set({ last });
  }

  /** Shows what a hazard has done. The later events were made before the page knew, and the server has none of them. */
  takeStrike(strike: Struck, later: Report[]) {
    const { model, resend, isRewound } = afterStrike(this.model, strike, later);
    for (const event of resend) this.report(event);
    this.set(isRewound ? { model, layers: [], last: strike.last } : { model });
  }

  /** For the events that need every menu to be closed. None can happen behind a modal. */
  private changeScene(event: Report, model: Model, last = this.state.last) {
    if (this.modal) return;
    this.closeMenu();
    this.report(event);
    this.set({ model, last });
  }

  private request({ target, path }: Chosen, layers: Layer[]) {
    this.report({ type: "request", target: target.id, path });
    this.set({ layers });
  }

  /** Reports a choice, and takes the model that it has led to. */
  private commit({ target, item, path }: Chosen, what: Pick<Report, "type" | "value">, model: Model, layers: Layer[]) {
    const event = { ...what, target: target.id, path };
    const subjects = actsOnPlace(item) ? 1 : this.model.subjects(target).length;
    const undoable = model.state.history.length > this.model.state.history.length;
    this.report(event);
    this.set({ model: model.with({ error: undefined }), layers, last: { ...event, subjects, undoable } });
  }

  /** Like Go's reducer, this closes a footer along with the panel that holds it. */
  private showLevels(menu: MenuLayer, levels: Level[], focus: Focus) {
    const pathChanges = (depth: number) => !sameTexts(pathAt(levels, depth), pathAt(menu.levels, depth));
    const deepest = -1;
    if (pathChanges(deepest)) this.report({ type: "expand", target: menu.target.id, path: pathAt(levels, deepest) });
    const { footer } = this;
    const layers: Layer[] = [{ ...menu, levels, focus }];
    if (footer && !pathChanges(footer.depth)) layers.push(footer);
    this.set({ layers });
  }

  private set(change: Partial<SceneState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

const pathAt = (levels: Level[], depth: number) => levels.at(depth)?.path ?? [];

function submenuOf({ subjects }: MenuLayer, level: Level, row: Choice): Level {
  return { path: [...level.path, row.name], rows: rowsOf(row.item.items ?? [], subjects), active: -1 };
}

/** Says why a modal cannot be accepted as it stands, if it cannot. */
export function problemIn(model: Model, { target, item, draft }: ModalLayer): string | undefined {
  return asksForName(item) ? draftProblem(model, target, item, draft) : undefined;
}

export const StoreContext = createContext<SceneStore | null>(null);

export function useStore(): SceneStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error("this component must be drawn inside a scene");
  return store;
}

/** Returns a part of the state, and renders the component again only when that part changes. */
export function useSceneState<T>(pick: (state: SceneState) => T): T {
  const store = useStore();
  const read = () => pick(store.get());
  return useSyncExternalStore(store.subscribe, read, read);
}
