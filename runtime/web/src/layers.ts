// What can be open over the scene. The kinds are those of Go's scene.Layer, and each also holds what only a page needs.

import type { Anchor } from "./menu/anchor";
import type { Choice, Reasons, Row } from "./menu/rows";

/** What the user is working with. It decides whether a submenu opens by itself, and whether a row scrolls into view. */
export type Device = "pointer" | "keyboard";

/** One open panel. The next level, if there is one, is the submenu of its active row. */
export interface Level {
  path: string[];
  rows: Row[];
  /** An index into rows, or -1. */
  active: number;
}

export interface Focus {
  depth: number;
  part: "rows" | "footer";
  device: Device;
}

export interface MenuLayer {
  kind: "menu";
  /** Tells one opening from the next. */
  serial: number;
  /** The element id of the target that it was opened on. */
  element: string;
  anchor: Anchor;
  maxRows: number;
  /** Worked out on opening, since no fact changes while a menu is open. */
  reasons: Reasons;
  levels: Level[];
  focus: Focus;
}

/** The question of a confirm row. It is drawn as the footer of that row's panel. */
export interface DialogLayer {
  kind: "dialog";
  depth: number;
  row: Choice;
}

export type Layer = MenuLayer | DialogLayer;

export const menuIn = (layers: Layer[]) => layers.find((layer) => layer.kind === "menu");
export const dialogIn = (layers: Layer[]) => layers.find((layer) => layer.kind === "dialog");
