// What can be open over the scene. The kinds are those of Go's scene.Layer, and each also holds what only a page needs.

import type { Anchor } from "./menu/anchor";
import type { Choice, Row } from "./menu/rows";
import type { Reasons } from "./model/blocked";
import type { Chosen } from "./model/edits";
import type { Part } from "./model/scene-index";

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
  target: Part;
  /** How many entries it acts on. */
  subjects: number;
  anchor: Anchor;
  maxRows: number;
  /** Worked out on opening, since no fact changes while a menu is open. */
  reasons: Reasons;
  levels: Level[];
  focus: Focus;
}

/** The question of a confirm row. It is drawn as the footer of that row's panel. */
export interface FooterLayer extends Chosen {
  kind: "footer";
  depth: number;
  row: Choice;
}

/** The dialog of an item whose menu has closed. */
export interface ModalLayer extends Chosen {
  kind: "modal";
  /** The text in its field. */
  draft: string;
  /** Set once a name has been sent, and refused. */
  refused?: boolean;
}

export type Layer = MenuLayer | FooterLayer | ModalLayer;

export const menuIn = (layers: Layer[]) => layers.find((layer) => layer.kind === "menu");
export const footerIn = (layers: Layer[]) => layers.find((layer) => layer.kind === "footer");
export const modalIn = (layers: Layer[]) => layers.find((layer) => layer.kind === "modal");
