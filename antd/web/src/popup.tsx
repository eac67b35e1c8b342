import { Dropdown, type MenuProps, type MenuRef } from "antd";
import type { ItemType } from "antd/es/menu/interface";
import { PopupBody, type PopupItem, type PopupLevel, type PopupProps, Target } from "ctxserve/native";
import { cloneElement, isValidElement, type ReactNode, type Ref, useLayoutEffect, useRef, useState } from "react";
import { itemOf, itemsOf } from "./menu";

/** A panel that fits on neither side of its anchor would otherwise run off the screen. */
const overflow = { adjustX: true, adjustY: true, shiftY: true };

/** The usual gap from the pointer. As an offset, it would push a shifted panel that far off the screen. */
const styles = { root: { paddingBlock: 4 } };

const allItems = ({ rows }: PopupLevel): PopupItem[] =>
  rows.flatMap((row) => (row.type === "item" ? [row, ...(row.sub ? allItems(row.sub) : [])] : []));

interface PanelProps {
  level: PopupLevel;
  list: ReactNode;
  /** Dropdown gives this to whatever it shows, and focuses it on Tab. The list focuses its first item. */
  ref?: Ref<MenuRef>;
}

function Panel({ level, list, ref }: PanelProps) {
  const listWithRef = ref && isValidElement<Pick<PanelProps, "ref">>(list) ? cloneElement(list, { ref }) : list;
  return (
    <div className="ctx-popup menu">
      <PopupBody level={level}>{listWithRef}</PopupBody>
    </div>
  );
}

const panel = (level: PopupLevel) => (list: ReactNode) => <Panel level={level} list={list} />;

function entryOf(row: PopupItem): ItemType {
  // With a tab index, the arrows would stop at a disabled item.
  const { tabIndex: _index, ...attrs } = row.attrs;
  if (!row.sub) return itemOf({ ...row, attrs });
  // Ant Design draws the arrow, and puts a submenu's roles on an element inside.
  const { danger: _, ...title } = itemOf({ ...row, attrs: { "data-row": row.attrs["data-row"] }, submenu: false });
  return { ...title, children: itemsOf(row.sub.rows, entryOf), popupRender: panel(row.sub) };
}

export function Popup({ open, leftward, motion, root, onClose }: PopupProps) {
  const [shown, setShown] = useState(false);
  // A closed Dropdown no longer renders its menu, so its submenus have to hear first or they would stay.
  useLayoutEffect(() => {
    if (!open) setShown(false);
  }, [open]);
  const hasWheeled = useRef(false);
  useLayoutEffect(() => {
    if (!open) return;
    hasWheeled.current = false;
    const note = () => {
      hasWheeled.current = true;
    };
    addEventListener("wheel", note, { capture: true, passive: true });
    return () => removeEventListener("wheel", note, { capture: true });
  }, [open]);
  const items = allItems(root);
  const opened = items.filter((item) => item.sub?.open);
  const openKeys = opened.map((item) => item.key);

  const menu: MenuProps = {
    items: itemsOf(root.rows, entryOf),
    // A menu of several choices is the kind that stays open after a click.
    selectable: true,
    multiple: true,
    selectedKeys: items.filter((item) => item.checked).map((item) => item.key),
    onClick({ key, domEvent }) {
      domEvent.preventDefault(); // or Enter would go on to press the button of a footer that it showed
      items.find((item) => item.key === key)?.choose();
    },
    motion: motion ? undefined : { motionName: "" },
    openKeys,
    onOpenChange(keys) {
      const added = items.find((item) => keys.includes(item.key) && !item.sub?.open);
      if (added) added.sub?.onOpenChange(true);
      else opened.find((item) => !keys.includes(item.key))?.sub?.onOpenChange(false);
    },
    // The points are the submenu's corner and its row's: top right to top left, or the other way round.
    builtinPlacements: { rightTop: { points: opened[0]?.sub?.leftward ? ["tr", "tl"] : ["tl", "tr"], overflow } },
  };

  return (
    <Dropdown
      trigger={["contextMenu"]}
      placement={leftward ? "bottomRight" : "bottomLeft"}
      align={{ overflow, offset: [0, 0] }}
      styles={styles}
      transitionName={motion ? undefined : ""}
      menu={menu}
      popupRender={panel(root)}
      open={shown}
      onOpenChange={(wanted) => {
        // BrowserGym resizes the window for each screenshot, which may also scroll the page as a whole.
        // If that closed the menu, no agent would ever see one.
        const { type, target } = window.event ?? {};
        const isOfWindow = type === "resize" || (type === "scroll" && target === document && !hasWheeled.current);
        if (wanted) setShown(open);
        else if (!isOfWindow) onClose();
      }}
    >
      <Target />
    </Dropdown>
  );
}
