// What a surface carries besides its contents: its marks and controls. They are the same for a target and a decoy.

import { createContext, type ReactNode, use } from "react";
import { Icon } from "../icon";
import { type Attrs, classes, useKit, useWords } from "../kit";
import { menuIn } from "../layers";
import { fill } from "../model/words";
import { useSceneState, useStore } from "../store";
import type { Words } from "../view";

/** The element ids of the entries that are selected, and of those that are cut. */
export const MarksContext = createContext({ selected: new Set<string>(), cut: new Set<string>() });

function ignore() {}

export interface Dress {
  attrs: Attrs;
  checkbox?: ReactNode;
  /** The button that opens its menu. */
  more?: ReactNode;
}

type Kind = "list" | "item" | "table_row" | "table_cell" | "tree_line";

/** ARIA has no state for what is cut, nor for a list item that is selected. */
function describeMarks(words: Words, isSelected: boolean, isCut: boolean): string | undefined {
  if (isCut) return isSelected ? words.selected_cut_item : words.cut_item;
  return isSelected ? words.selected_item : undefined;
}

/** Returns a function that gives a surface its attributes and controls. What is no surface gets none. */
export function useDress() {
  const { view } = useStore();
  const { selected, cut } = use(MarksContext);
  return (kind: Kind, element: string | undefined, name: string, own: Attrs = {}): Dress => {
    if (!element) return { attrs: {} };
    const isSelected = selected.has(element);
    const description = describeMarks(view.words, isSelected && kind === "item", cut.has(element));
    const attrs: Attrs = {
      ...own,
      id: element,
      className: classes("ctx-surface", own.className),
      tabIndex: 0,
      onClick: ignore, // harnesses such as BrowserGym mark only what has a handler
      ...(isSelected && { "data-selected": "" }),
      ...(cut.has(element) && { "data-cut": "" }),
      ...(description && { "aria-roledescription": description }),
      ...(view.selection && kind === "table_row" && { "aria-selected": isSelected }),
    };
    const hasCheckbox = view.selection === "checkboxes" && kind !== "list";
    return {
      attrs,
      checkbox: hasCheckbox ? <SelectBox element={element} name={name} checked={isSelected} /> : undefined,
      more: view.opener === "button" ? <More element={element} name={name} /> : undefined,
    };
  };
}

/** It is no stop for Tab, since Space on its entry does the same. */
function SelectBox({ element, name, checked }: { element: string; name: string; checked: boolean }) {
  const { Checkbox } = useKit();
  const store = useStore();
  return (
    <Checkbox
      label={fill(store.view.words.select, { name })}
      checked={checked}
      tabIndex={-1}
      onToggle={({ shiftKey }) => store.select(element, shiftKey ? "extend" : "toggle")}
    />
  );
}

/** Heads the checkboxes of a table's rows. */
export function SelectAll({ elements }: { elements: string[] }) {
  const { Checkbox } = useKit();
  const store = useStore();
  const { selected } = use(MarksContext);
  const count = elements.filter((element) => selected.has(element)).length;
  const isAll = count > 0 && count === elements.length;
  const onToggle = () => (isAll ? store.clearSelection() : store.select(elements[0] ?? "", "all"));
  return <Checkbox label={store.view.words.select_all} checked={isAll || (count > 0 && "mixed")} onToggle={onToggle} />;
}

/** Its clicks are heard in menu/openers.ts. */
function More({ element, name }: { element: string; name: string }) {
  const { MoreButton } = useKit();
  const words = useWords();
  const isOpen = useSceneState(({ layers }) => menuIn(layers)?.target.element === element);
  const attrs: Attrs = {
    className: "ctx-more",
    "aria-label": fill(words.more_actions, { name }),
    "aria-haspopup": "menu",
    "aria-expanded": isOpen,
    "data-opens": element,
  };
  return <MoreButton attrs={attrs} icon={<Icon name="more" />} />;
}
