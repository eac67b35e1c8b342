// Bootstrap's Dropdown as a context menu. It has no animation, so it is the same whatever `motion` says.

import { arrowKeys, useLook } from "ctxserve";
import { PopupBody, type PopupItem, type PopupLevel, type PopupProps, type Submenu } from "ctxserve/native";
import { type ComponentProps, createContext, type KeyboardEvent, use, useLayoutEffect, useRef, useState } from "react";
import { Dropdown, type DropdownProps } from "react-bootstrap";
import { createPortal } from "react-dom";
import { propsOf, Rows } from "./menu";

type PopperConfig = NonNullable<ComponentProps<typeof Dropdown.Menu>["popperConfig"]>;

interface Popper {
  state: { elements: { popper: HTMLElement } };
  instance: { update(): unknown };
}

/** Keeps a panel on the screen, also when a footer makes it taller. */
const popperConfig = (offset: [number, number]): PopperConfig => ({
  strategy: "fixed",
  modifiers: [
    { name: "offset", options: { offset } },
    { name: "preventOverflow", options: { altAxis: true, tether: false, padding: 8 } },
    {
      name: "followSize",
      enabled: true,
      phase: "main",
      fn() {},
      effect({ state, instance }: Popper) {
        const size = new ResizeObserver(() => instance.update());
        size.observe(state.elements.popper);
        return () => size.disconnect();
      },
    },
  ],
});
const atPoint = popperConfig([0, 2]);
const besideRow = popperConfig([-5, 0]);

/** Each panel has a portal, so a Dropdown takes a click in any other level for one outside. */
const dismissal =
  (close: () => void): DropdownProps["onToggle"] =>
  (show, { originalEvent: event }) => {
    const isPanel = (node: EventTarget) => node instanceof Element && node.matches(".ctx-popup");
    if (!show && !(event instanceof MouseEvent && event.composedPath().some(isPanel))) close();
  };

export function Popup({ open, at, leftward, byKeyboard, root, onClose }: PopupProps) {
  // A Dropdown gives the focus back to its toggle, which here is only a point.
  const [focused] = useState(document.activeElement);
  useLayoutEffect(() => {
    if (open || document.activeElement !== document.body) return;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }, [open, focused]);
  if (!open) return null;

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Tab") return;
    event.preventDefault(); // nothing follows the portal, so the focus would leave the page
    onClose();
  };
  return createPortal(
    <Dropdown
      show
      autoClose="outside"
      align={leftward ? "end" : "start"}
      onToggle={dismissal(onClose)}
      onKeyDown={onKeyDown}
    >
      <Dropdown.Toggle as="span" bsPrefix="position-fixed" aria-hidden style={{ left: at.x, top: at.y }} />
      <Panel level={root} popperConfig={atPoint} focus={byKeyboard ? "item" : "list"} />
    </Dropdown>,
    document.body,
  );
}

const LevelContext = createContext<PopupLevel>({ rows: [], maxRows: 0 });

interface PanelProps {
  level: PopupLevel;
  popperConfig: PopperConfig;
  /** What takes the focus. A Dropdown hears keys only while it has that. */
  focus?: "item" | "list";
}

function Panel({ level, popperConfig, focus }: PanelProps) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!focus) return;
    const item = focus === "item" ? list.current?.querySelector<HTMLElement>("button:not([aria-disabled])") : null;
    (item ?? list.current)?.focus({ preventScroll: true });
  }, [focus]);
  return (
    <Dropdown.Menu className="ctx-popup shadow" popperConfig={popperConfig}>
      <PopupBody level={level}>
        <div ref={list} role="menu" tabIndex={-1} className="py-1">
          <LevelContext value={level}>
            <Rows rows={level.rows} Item={Item} />
          </LevelContext>
        </div>
      </PopupBody>
    </Dropdown.Menu>
  );
}

function Item({ row }: { row: PopupItem }) {
  const { rows } = use(LevelContext);
  if (row.sub && !row.disabled) return <Parent row={row} sub={row.sub} />;
  const closeSubmenus = () => {
    for (const other of rows) if (other.type === "item") other.sub?.onOpenChange(false);
  };
  return <Dropdown.Item as="button" {...propsOf(row)} onClick={row.choose} onMouseMove={closeSubmenus} />;
}

/** Bootstrap has no submenu, so this is a Dropdown whose toggle is a row. */
function Parent({ row, sub }: { row: PopupItem; sub: Submenu }) {
  const { forward, back } = arrowKeys(useLook().dir);
  const [entered, setEntered] = useState(false);
  if (entered && !sub.open) setEntered(false);
  const close = () => sub.onOpenChange(false);

  const onRowKey = (event: KeyboardEvent) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") close();
    if (![forward, "Enter", " "].includes(event.key)) return;
    event.preventDefault();
    row.choose();
    setEntered(true);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== back || !sub.open) return;
    event.stopPropagation(); // React passes keys up through a portal, and this one closes a single level
    close();
  };
  return (
    <Dropdown
      role="none"
      show={sub.open}
      autoClose="outside"
      drop={sub.leftward ? "start" : "end"}
      onToggle={dismissal(close)}
      onKeyDown={onKeyDown}
    >
      <Dropdown.Toggle
        as="button"
        bsPrefix="dropdown-item"
        {...propsOf(row)}
        onClick={row.choose}
        onMouseMove={row.choose}
        onKeyDown={onRowKey}
      />
      {sub.open &&
        createPortal(
          <Panel level={sub} popperConfig={besideRow} focus={entered ? "item" : undefined} />,
          document.body,
        )}
    </Dropdown>
  );
}
