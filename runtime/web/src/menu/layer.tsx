// Draws the open menu, and keeps its position and the focus in step with the store.

import { useLayoutEffect, useRef } from "react";
import { Icon } from "../icon";
import { type Attrs, type MenuRow, useKit } from "../kit";
import type { Target } from "../view";
import { placeMenu } from "./place";
import type { Choice } from "./rows";
import { isChecked, type Level, type MenuStore, type OpenMenu, useMenus } from "./store";

export function MenuLayer() {
  const [{ open, targets }, store] = useMenus();
  const target = open && targets[open.element];
  return open && target && <Panels key={open.serial} open={open} target={target} store={store} />;
}

function Panels({ open, target, store }: { open: OpenMenu; target: Target; store: MenuStore }) {
  const kit = useKit();
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const panels = [...(layer.current?.querySelectorAll<HTMLElement>(".ctx-menu") ?? [])];
    const place = () => placeMenu(open, panels);
    place();
    moveFocus(open, panels[open.focus.depth]);
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  }, [open]);

  const { element } = open;
  useLayoutEffect(() => () => document.getElementById(element)?.focus({ preventScroll: true }), [element]);

  return (
    <div ref={layer}>
      {open.levels.map((level, depth) => (
        <div
          key={JSON.stringify(level.path)}
          className="ctx-menu"
          data-depth={depth}
          data-confirms={level.rows.some((row) => row.type === "confirm") ? "" : undefined}
        >
          <kit.Menu
            attrs={{ role: "menu", tabIndex: -1, "aria-label": level.path.at(-1) }}
            rows={drawRows(level, target, depth < open.levels.length - 1)}
            footer={open.pending?.depth === depth && <Confirmation row={open.pending.row} store={store} />}
          />
        </div>
      ))}
    </div>
  );
}

function moveFocus({ focus }: OpenMenu, panel: HTMLElement | undefined) {
  const find = (selector: string) => panel?.querySelector<HTMLElement>(selector);
  if (focus.footer) {
    if (!document.activeElement?.closest(".ctx-confirm")) find(".ctx-confirm button")?.focus({ preventScroll: true });
    return;
  }
  const row = find("[data-row][data-highlighted]");
  (row ?? find("[role=menu]"))?.focus({ preventScroll: true });
  const scroller = find(".ctx-menu-scroll");
  if (row && scroller && focus.byKeyboard) {
    row.scrollIntoView({ block: "nearest" });
    scroller.dataset.revealedAt = String(scroller.scrollTop); // tells this scroll from a wheel's
  }
}

function Confirmation({ row, store }: { row: Choice; store: MenuStore }) {
  const { Button } = useKit();
  const { prompt = `${row.name}?`, ok = "Confirm", cancel = "Cancel", danger } = row.item;
  return (
    <fieldset className="ctx-confirm" aria-label={prompt}>
      <p>{prompt}</p>
      <div>
        <Button label={cancel} onClick={() => store.answer("cancel")} />
        <Button label={ok} variant={danger ? "danger" : "primary"} onClick={() => store.answer("confirm")} />
      </div>
    </fieldset>
  );
}

const roles = { check: "menuitemcheckbox", radio: "menuitemradio" };

function drawRows(level: Level, target: Target, hasSubmenuOpen: boolean): MenuRow[] {
  const toggleOf = ({ type }: Choice) => (type === "check" || type === "radio" ? type : undefined);
  const inset = level.rows.some((row) => "item" in row && (row.item.icon || toggleOf(row)));
  return level.rows.map((row, index) => {
    const key = String(index);
    if (row.type === "divider") return { key, type: "divider" };
    if (row.type === "heading") return { key, type: "heading", label: row.label, attrs: { "data-heading": "" } };

    const { icon, shortcut, danger = false, disabled = false } = row.item;
    const toggle = toggleOf(row);
    const checked = isChecked(target, row);
    const submenu = row.type === "submenu";
    const active = index === level.active;
    const attrs: Attrs = {
      role: toggle ? roles[toggle] : "menuitem",
      tabIndex: -1,
      "data-row": index,
      ...(active && { "data-highlighted": "" }),
      ...(disabled && { "aria-disabled": true }),
      ...(toggle && { "aria-checked": checked }),
      ...(toggle === "radio" && { "data-group": row.name }),
      ...(submenu && { "aria-haspopup": "menu", "aria-expanded": active && hasSubmenuOpen }),
    };
    const glyph = icon && toggle !== "radio" ? <Icon name={icon} /> : undefined;
    return {
      key,
      type: "item",
      attrs,
      label: row.label,
      icon: glyph,
      shortcut,
      toggle,
      checked,
      submenu,
      danger,
      disabled,
      inset,
    };
  });
}
