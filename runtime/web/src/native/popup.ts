// What a plugin's popup is given. It only connects its component's callbacks to these.

import type { ReactNode } from "react";
import type { MenuItemRow, MenuRow } from "../kit";
import type { Point } from "../menu/anchor";

/** A popup is mounted for each opening, and stays until the next so that it can animate away. */
export interface PopupProps {
  /** The popup must show exactly while this is true, or the log would differ from the screen. */
  open: boolean;
  /** Where the root panel's top left corner goes, in the viewport, if there is room. */
  at: Point;
  /** `at` is the top right corner instead, since the page runs right to left, or the menu has to open on the left of its button. */
  leftward: boolean;
  /** Whether `at` is below or beside a "More actions" button, which the menu should not cover. */
  belowButton: boolean;
  /** Whether a key opened it. The popup is mounted only afterwards, so its library has not heard that key. */
  byKeyboard: boolean;
  /** False where no one sees it move, as in the environment. It must then come to rest at the same place, unanimated. */
  motion: boolean;
  root: PopupLevel;
  /** For when the library dismisses the menu. Choosing an item needs no call. */
  onClose(): void;
}

/** One panel. Its element has the class `ctx-popup`, and holds a PopupBody. */
export interface PopupLevel {
  rows: PopupRow[];
  /** These two are for PopupBody. */
  maxRows: number;
  footer?: ReactNode;
}

/** Keys are unique in the whole menu. */
export type PopupRow = PopupItem | Exclude<MenuRow, { type: "item" }>;

export interface PopupItem extends MenuItemRow {
  key: string;
  /** For a click or a key on the item. The store closes the menu if the item should. */
  choose(): void;
  sub?: Submenu;
}

export interface Submenu extends PopupLevel {
  open: boolean;
  /**
   * Whether it should open on the left of the screen, rather than the right. That follows the page's direction, unless
   * a level below it would then double back over the root.
   */
  leftward: boolean;
  onOpenChange(open: boolean): void;
}
