// The scene that the menu's unit tests share. This folder is outside src, so it is neither embedded nor bundled.

import type { Report } from "../src/channel";
import type { Dir } from "../src/direction";
import type { Device } from "../src/layers";
import { anchorAt } from "../src/menu/anchor";
import { nothingChanged } from "../src/model/model";
import { SceneStore } from "../src/store";
import type { MenuItem, View } from "../src/view";

const items: MenuItem[] = [
  { label: "Paste", disabled: true },
  { label: "Open" },
  {
    kind: "submenu",
    label: "Share",
    items: [
      { label: "Print", disabled: true },
      { kind: "submenu", label: "Export", items: [{ label: "PDF" }] },
      { kind: "confirm", label: "Revoke…" },
    ],
  },
  { kind: "check", label: "Pinned" },
  { kind: "radio", label: "Size", options: ["Small", "Large"] },
  { kind: "confirm", label: "Delete…" },
];

/** Opens the menu of s0, which s1 shares, as it does its name. Rows are named by label, and `events` gives those since its last call. */
export function opened(device: Device = "pointer", dir: Dir = "ltr") {
  const start = { checked: [], radios: [["Size", "Small"]], facts: { label: "Report" } };
  const surfaces = ["a", "b"].map((id) => ({ id, form: "row", menu: "file", start }));
  const view = {
    look: { dir },
    words: {},
    menus: { file: { items } },
    surfaces,
    body: [],
    state: nothingChanged,
  } as unknown as View;
  const log: Report[] = [];
  const store = new SceneStore(view, (event) => log.push(event));
  store.open("s0", device, anchorAt(10, 20));
  const levels = () => store.menu?.levels ?? [];
  const find = (label: string): [number, number] => {
    for (const [depth, { rows }] of levels().entries()) {
      const index = rows.findIndex((row) => "label" in row && row.label === label);
      if (index >= 0) return [depth, index];
    }
    throw new Error(`no open panel has a row "${label}"`);
  };
  return {
    store,
    opening: log.splice(0),
    events: () => log.splice(0),
    hover: (label: string) => store.highlight(...find(label), "pointer"),
    click: (label: string) => store.choose(...find(label), "pointer"),
    /** The highlighted row of each open panel. */
    active: () => levels().map(({ rows, active }) => (rows[active] as { label?: string } | undefined)?.label ?? null),
  };
}
