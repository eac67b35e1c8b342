// Gives a plugin's popup the store's open menu, as a tree with a callback on each row.

import { type ComponentType, useEffect, useLayoutEffect, useRef, useState } from "react";
import { skipsWaits } from "../clock";
import { mirrored, type Side } from "../direction";
import { openerOf } from "../dom";
import { type FooterLayer, footerIn, type MenuLayer, menuIn } from "../layers";
import { drawRows } from "../menu/draw";
import { Footer } from "../menu/footer";
import { focusCancelButton, isFocusInFooter } from "../menu/footer-focus";
import { type Choice, type Row, rowsOf } from "../menu/rows";
import { sideOfSubmenu } from "../menu/sides";
import { useSceneState, useStore } from "../store";
import type { Instance } from "../view";
import { cornerOf } from "./corner";
import { OpeningContext } from "./parts";
import type { PopupLevel, PopupProps, PopupRow, Submenu } from "./popup";

/** What a popup shows. It outlives the menu, so that the popup can animate away. */
interface Contents {
  menu: MenuLayer;
  footer?: FooterLayer;
  instance: Instance;
}

export function NativeMenu({ Popup }: { Popup: ComponentType<PopupProps> }) {
  const { layers, model } = useSceneState((state) => state);
  const menu = menuIn(layers);
  const instance = menu && model.instance(menu.target.element);
  const latest = useRef<Contents>(null);
  if (menu && instance) latest.current = { menu, footer: footerIn(layers), instance };

  useLayoutEffect(copyVariablesToDocument, []);

  const contents = latest.current;
  return contents && <Opening key={contents.menu.serial} {...contents} open={Boolean(menu)} Popup={Popup} />;
}

/** Popups are outside the scene's root, and need its CSS variables too. */
function copyVariablesToDocument() {
  const style = document.querySelector<HTMLElement>("main .ctx-root")?.style;
  if (!style) return;
  for (const name of style) document.documentElement.style.setProperty(name, style.getPropertyValue(name));
}

/**
 * A library gives the focus back to the element that had it. If the choice removed that row, or moved it to
 * another list, the element is gone, and the focus would stay in the fading menu.
 */
function useFocusAfterMove(element: string, open: boolean) {
  const [original] = useState(() => openerOf(element));
  // A library's focus trap lets go only in an effect of its own, which comes before this one.
  useEffect(() => {
    if (open || original?.isConnected || !(document.activeElement instanceof HTMLElement)) return;
    document.activeElement.blur();
    openerOf(element)?.focus({ preventScroll: true });
  }, [open, original, element]);
}

interface OpeningProps extends Contents {
  open: boolean;
  Popup: ComponentType<PopupProps>;
}

/** One opening of a menu. */
function Opening({ menu, footer, instance, open, Popup }: OpeningProps) {
  const store = useStore();
  const { dir } = store.view.look;
  /** The side of each of the root's submenus, by its row's index. It is decided as the submenu opens. */
  const [sides] = useState(() => new Map<number, Side>());
  const [corner] = useState(() => cornerOf(menu, dir));
  const [byKeyboard] = useState(menu.focus.device === "keyboard");
  useFocusAfterMove(menu.target.element, open);
  useLayoutEffect(() => {
    if (footer) focusCancelButton();
  }, [footer]);

  const isCurrent = () => store.menu?.serial === menu.serial;
  /** A panel that is fading away can still get input, so each callback first asks whether its rows are open now. */
  const isOpenNow = (rows: Row[], depth: number) => isCurrent() && store.menu?.levels[depth]?.rows === rows;

  /** The indexes lead from the root to the submenu's own row, which is among parentRows. */
  function submenuOf(row: Choice, parentRows: Row[], indexes: number[]): Submenu {
    const rows = rowsOf(row.item.items ?? [], menu.subjects);
    const depth = indexes.length;
    const rootIndex = indexes[0] ?? -1;
    const onOpenChange = (wanted: boolean) => {
      if (!isOpenNow(parentRows, depth - 1) || wanted === isOpenNow(rows, depth)) return;
      if (wanted) {
        if (depth === 1) {
          sides.set(rootIndex, sideOfSubmenu(row.item, document.querySelector(".ctx-popup"), menu.reasons, dir));
        }
        store.highlight(depth - 1, parentRows.indexOf(row), "pointer");
        return;
      }
      // A footer can move its panel from under the pointer, which the library would take for leaving it.
      const holdsFooter = isFocusInFooter() && (store.footer?.depth ?? 0) >= depth;
      if (!holdsFooter) store.highlight(depth - 1, -1, "pointer");
    };
    return {
      ...levelOf(rows, indexes),
      open: open && menu.levels[depth]?.rows === rows,
      leftward: (sides.get(rootIndex) ?? mirrored("right", dir)) === "left",
      onOpenChange,
    };
  }

  function levelOf(rows: Row[], indexes: number[]): PopupLevel {
    const depth = indexes.length;
    const hasFooter = footer?.depth === depth && menu.levels[depth]?.rows === rows;
    const confirming = hasFooter ? footer.row : undefined;
    return {
      maxRows: depth === 0 ? menu.maxRows : 0,
      footer: confirming && <Footer row={confirming} />,
      rows: drawRows(rows, instance, menu.reasons, confirming).map((drawn, index): PopupRow => {
        const key = [...indexes, index].join("-");
        if (drawn.type !== "item") return { ...drawn, key };
        const row = rows[index];
        if (row?.type === "submenu") {
          const sub = submenuOf(row, rows, [...indexes, index]);
          return { ...drawn, key, sub, choose: () => sub.onOpenChange(true) };
        }
        const choose = () => {
          if (isOpenNow(rows, depth)) store.choose(depth, index, "pointer");
        };
        return { ...drawn, key, choose };
      }),
    };
  }

  const onClose = () => {
    if (isCurrent()) store.closeMenu();
  };
  const root = levelOf(menu.levels[0]?.rows ?? [], []);
  return (
    <OpeningContext value={{ target: menu.target.element, at: corner.at }}>
      <Popup
        open={open}
        {...corner}
        belowButton={store.view.opener === "button"}
        byKeyboard={byKeyboard}
        motion={!skipsWaits}
        root={root}
        onClose={onClose}
      />
    </OpeningContext>
  );
}
