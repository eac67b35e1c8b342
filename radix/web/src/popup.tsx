import { ContextMenu } from "@radix-ui/themes";
import { useLook } from "ctxserve";
import {
  PopupBody,
  type PopupItem,
  type PopupLevel,
  type PopupProps,
  type PopupRow,
  type Submenu,
  Target,
} from "ctxserve/native";
import { type CSSProperties, createContext, type PointerEvent, use, useState } from "react";
import { brandStyle } from "./brand";
import { colorOf, ItemContents } from "./menu";
import { useSize } from "./theme";

/** What each panel is given. */
const PanelContext = createContext<{ className: string; style: CSSProperties } | null>(null);

/** The room that Radix keeps at each edge of the screen. */
const edge = 10;

export function Popup({ open, leftward, belowButton, byKeyboard, motion, root, onClose }: PopupProps) {
  const [triggered, setTriggered] = useState(false);
  const panel = {
    className: "ctx-popup menu",
    style: { ...brandStyle(useLook()), animation: motion ? undefined : "none" },
  };
  const onOpenChange = (wanted: boolean) => {
    if (!wanted) return onClose();
    // Radix starts on the first item if it has heard a key, and it was not yet mounted for the one that opened it.
    if (byKeyboard) document.dispatchEvent(new KeyboardEvent("keydown"));
    setTriggered(true);
  };
  return (
    <ContextMenu.Root open={open && triggered} onOpenChange={onOpenChange}>
      <ContextMenu.Trigger>
        <Target />
      </ContextMenu.Trigger>
      <ContextMenu.Content
        {...panel}
        {...(belowButton && { alignOffset: 2, sideOffset: 0 })}
        size={useSize()}
        side={leftward ? "left" : "right"}
      >
        <PanelContext value={panel}>
          <Level level={root} />
        </PanelContext>
      </ContextMenu.Content>
    </ContextMenu.Root>
  );
}

const isRadio = (row: PopupRow | undefined): row is PopupItem => row?.type === "item" && row.toggle === "radio";

function Level({ level }: { level: PopupLevel }) {
  // The options of a radio group make one run, and each other row a run of its own.
  const runs: [PopupRow, ...PopupRow[]][] = [];
  for (const row of level.rows) {
    const run = runs.at(-1);
    if (run && isRadio(run[0]) && isRadio(row)) run.push(row);
    else runs.push([row]);
  }
  return (
    <PopupBody level={level}>
      {runs.map((run) => {
        const rows = run.map((row) => <Row key={row.key} row={row} />);
        if (!isRadio(run[0])) return rows[0];
        return (
          <ContextMenu.RadioGroup key={run[0].key} value={run.find((row) => isRadio(row) && row.checked)?.key}>
            {rows}
          </ContextMenu.RadioGroup>
        );
      })}
    </PopupBody>
  );
}

function Row({ row }: { row: PopupRow }) {
  if (row.type === "divider") return <ContextMenu.Separator />;
  if (row.type === "heading") return <ContextMenu.Label {...row.attrs}>{row.label}</ContextMenu.Label>;
  if (row.sub) return <Parent row={row} sub={row.sub} />;
  const onSelect = (event: Event) => {
    event.preventDefault(); // the runtime closes the menu
    row.choose();
  };
  const item = { ...propsOf(row), onSelect };
  if (row.toggle === "check") return <ContextMenu.CheckboxItem {...item} checked={row.checked} />;
  if (row.toggle === "radio") return <ContextMenu.RadioItem {...item} value={row.key} />;
  return <ContextMenu.Item {...item} />;
}

function propsOf(row: PopupItem) {
  return {
    ...row.attrs,
    "data-accent-color": colorOf(row),
    disabled: row.disabled,
    textValue: row.label,
    onPointerLeave: keepOthersFocus,
    children: <ItemContents row={row} />,
  };
}

/**
 * A row that the pointer leaves moves the focus to its panel. Rows also move from under a resting pointer, as a footer
 * shows or the arrows scroll the list, and that must not take the focus from a button or another row.
 */
function keepOthersFocus(event: PointerEvent) {
  const focused = document.activeElement;
  if (focused !== event.currentTarget && focused?.ariaExpanded !== "true") event.preventDefault();
}

function Parent({ row, sub }: { row: PopupItem; sub: Submenu }) {
  const usualSide = useLook().dir === "rtl" ? "left" : "right";
  // A submenu takes no side, but flips from one where it has no room.
  const flips = sub.leftward !== (usualSide === "left");
  const padding = { top: edge, right: edge, bottom: edge, left: edge, ...(flips && { [usualSide]: innerWidth }) };
  return (
    <ContextMenu.Sub open={sub.open} onOpenChange={sub.onOpenChange}>
      <ContextMenu.SubTrigger {...propsOf(row)} />
      <ContextMenu.SubContent {...use(PanelContext)} collisionPadding={padding} sticky="always">
        <Level level={sub} />
      </ContextMenu.SubContent>
    </ContextMenu.Sub>
  );
}
