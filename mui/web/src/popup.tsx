import { Menu, MenuList, type MenuListProps, Paper, Popper } from "@mui/material";
import { arrowKeys, useLook } from "ctxserve";
import { PopupBody, type PopupItem, type PopupLevel, type PopupProps, type Submenu } from "ctxserve/native";
import { createContext, type KeyboardEvent, use, useLayoutEffect, useRef, useState } from "react";
import { Entry, Rows } from "./menu";

const LevelContext = createContext<PopupLevel>({ rows: [], maxRows: 0 });

/** How long MenuList goes on adding letters to one search. */
const searchMs = 500;

function List(props: MenuListProps & { ownerState?: unknown }) {
  const { ownerState: _, onKeyDown, ...list } = props;
  const level = use(LevelContext);
  const search = useRef<number>(undefined);
  const onKey = (event: KeyboardEvent<HTMLUListElement>) => {
    // MenuList reads the time rather than set a timer. This one makes a step last as long as its search.
    clearTimeout(search.current);
    if (event.key.length === 1 && event.key !== " ") search.current = window.setTimeout(() => {}, searchMs + 1);
    onKeyDown?.(event);
  };
  return (
    <PopupBody level={level}>
      <MenuList {...list} onKeyDown={onKey}>
        <Rows rows={level.rows} Item={Item} />
      </MenuList>
    </PopupBody>
  );
}

const paper = "ctx-popup menu";

/** As in MUI's own example of a context menu, whose backdrop takes a second right-click for a dismissal. */
export function Popup({ open, at, leftward, belowButton, motion, root, onClose }: PopupProps) {
  const offset = useLook().dir === "rtl" ? -2 : 2;
  return (
    <LevelContext value={root}>
      <Menu
        open={open}
        onClose={onClose}
        anchorReference="anchorPosition"
        anchorPosition={belowButton ? { left: at.x, top: at.y } : { left: at.x + offset, top: at.y - 6 }}
        transformOrigin={{ vertical: "top", horizontal: leftward ? "right" : "left" }}
        transitionDuration={motion ? "auto" : 0}
        variant="menu" // a checked item is `selected`, and the default would open on it
        disableEnforceFocus // submenus are outside it
        slots={{ list: List }}
        slotProps={{ paper: { className: paper } }}
        onContextMenu={(event) => {
          if (!event.defaultPrevented) onClose();
          event.preventDefault();
        }}
      />
    </LevelContext>
  );
}

function Item({ row }: { row: PopupItem }) {
  const { rows } = use(LevelContext);
  if (row.sub) return <Parent row={row} sub={row.sub} />;
  const closeSubmenus = () => {
    for (const other of rows) if (other.type === "item") other.sub?.onOpenChange(false);
  };
  return <Entry row={row} onClick={row.choose} onMouseMove={closeSubmenus} />;
}

const modifiers = [{ name: "preventOverflow", options: { padding: 16, tether: false } }];

/** MUI has no submenu, so this is a Popper and a MenuList. A nested Menu would bring a second backdrop. */
function Parent({ row, sub }: { row: PopupItem; sub: Submenu }) {
  const [anchor, setAnchor] = useState<HTMLLIElement | null>(null);
  const { forward, back } = arrowKeys(useLook().dir);
  const [entered, setEntered] = useState(false);
  useLayoutEffect(() => {
    if (sub.open) return;
    setEntered(false);
    if (entered) anchor?.focus({ preventScroll: true });
  }, [sub.open, entered, anchor]);

  const enter = (event: KeyboardEvent) => {
    if (![forward, "Enter", " "].includes(event.key)) return;
    row.choose();
    setEntered(true);
  };
  const onListKey = (event: KeyboardEvent) => {
    if (event.key === back) sub.onOpenChange(false);
    // React passes keys up through a portal. Only these two are for the root, which closes.
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
  };
  return (
    <>
      <Entry
        ref={setAnchor}
        row={row}
        aria-expanded={sub.open}
        onMouseMove={row.choose}
        onClick={row.choose}
        onKeyDown={enter}
      />
      <Popper
        open={sub.open}
        anchorEl={anchor}
        role="presentation"
        className="submenu"
        modifiers={modifiers}
        placement={sub.leftward ? "left-start" : "right-start"}
      >
        <Paper elevation={8} className={paper} onFocus={() => setEntered(true)}>
          <LevelContext value={sub}>
            <List variant="menu" autoFocusItem={entered} onKeyDown={onListKey} />
          </LevelContext>
        </Paper>
      </Popper>
    </>
  );
}
