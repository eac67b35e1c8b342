// Draws the open menu, and keeps its position and the focus in step with the store.

import { memo, useLayoutEffect, useRef } from "react";
import { openerOf } from "../dom";
import { useKit, useLook } from "../kit";
import { type FooterLayer, footerIn, type MenuLayer, menuIn } from "../layers";
import { drawRows } from "../menu/draw";
import { Footer } from "../menu/footer";
import { focusCancelButton, isFocusInFooter } from "../menu/footer-focus";
import type { Choice, Row } from "../menu/rows";
import type { Reasons } from "../model/blocked";
import { useSceneState, useStore } from "../store";
import type { Instance } from "../view";
import { placeMenu } from "./place";

export function SharedMenu() {
  const { layers, model } = useSceneState((state) => state);
  const menu = menuIn(layers);
  const instance = menu && model.instance(menu.target.element);
  return menu && instance && <Panels key={menu.serial} menu={menu} footer={footerIn(layers)} instance={instance} />;
}

function Panels({ menu, footer, instance }: { menu: MenuLayer; footer?: FooterLayer; instance: Instance }) {
  const container = useRef<HTMLDivElement>(null);
  const { dir } = useLook();
  useFocusReturn(menu.target.element);

  useLayoutEffect(() => {
    const panels = [...(container.current?.querySelectorAll<HTMLElement>(".ctx-menu") ?? [])];
    const place = () => placeMenu(menu, panels, dir);
    markActiveRows(menu, panels);
    place();
    moveFocus(menu, panels[menu.focus.depth]);
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  }, [menu, dir]);

  return (
    <div ref={container}>
      {menu.levels.map(({ path, rows }, depth) => (
        <Panel
          key={JSON.stringify(path)}
          depth={depth}
          name={path.at(-1)}
          rows={rows}
          instance={instance}
          reasons={menu.reasons}
          confirming={footer?.depth === depth ? footer.row : undefined}
        />
      ))}
    </div>
  );
}

/** When the menu closes, the focus returns to its target, unless it has left for elsewhere or another layer is opening. */
function useFocusReturn(element: string) {
  const store = useStore();
  useLayoutEffect(() => {
    return () => {
      const elsewhere = document.activeElement !== document.body && !document.activeElement?.closest(".ctx-menu");
      if (!elsewhere && store.get().layers.length === 0) openerOf(element)?.focus({ preventScroll: true });
    };
  }, [element, store]);
}

interface PanelProps {
  depth: number;
  name?: string;
  rows: Row[];
  instance: Instance;
  reasons: Reasons;
  confirming?: Choice;
}

const Panel = memo(function Panel({ depth, name, rows, instance, reasons, confirming }: PanelProps) {
  const kit = useKit();
  return (
    <div className="ctx-menu" data-depth={depth}>
      <kit.Menu
        attrs={{ role: "menu", tabIndex: -1, "aria-label": name }}
        rows={drawRows(rows, instance, reasons, confirming)}
        footer={confirming && <Footer row={confirming} />}
      />
    </div>
  );
});

/** Marks the active rows in the DOM, so that a hover costs no render of the library's components. */
function markActiveRows({ levels }: MenuLayer, panels: HTMLElement[]) {
  for (const [depth, panel] of panels.entries()) {
    for (const row of panel.querySelectorAll<HTMLElement>("[data-row]")) {
      const active = Number(row.dataset.row) === levels[depth]?.active;
      row.toggleAttribute("data-highlighted", active);
      if (row.ariaHasPopup) row.ariaExpanded = String(active && depth < levels.length - 1);
    }
  }
}

function moveFocus({ focus }: MenuLayer, panel: HTMLElement | undefined) {
  const find = (selector: string) => panel?.querySelector<HTMLElement>(selector);
  if (focus.part === "footer") {
    if (!isFocusInFooter()) focusCancelButton();
    return;
  }
  const row = find("[data-row][data-highlighted]");
  (row ?? find("[role=menu]"))?.focus({ preventScroll: true });
  const scroller = find(".ctx-menu-scroll");
  if (row && scroller && focus.device === "keyboard") {
    row.scrollIntoView({ block: "nearest" });
    // The engine compares this with the position at the next scroll event, to tell this scroll from a wheel's.
    scroller.dataset.revealedAt = String(scroller.scrollTop);
  }
}
