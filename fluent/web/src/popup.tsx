import { Menu, MenuList, MenuPopover, type MenuProps, MenuTrigger } from "@fluentui/react-menu";
import { mirrored, useLook } from "ctxserve";
import { PopupBody, type PopupItem, type PopupLevel, type PopupProps, type Submenu, Target } from "ctxserve/native";
import { createContext, type Ref, use, useRef, useState } from "react";
import { Entry, levelProps, Rows } from "./menu";

const MotionContext = createContext(true);

/** Whether a panel opens along the text, which is what Fluent's `start` and `after` mean. */
const useOpensForward = (leftward: boolean) => mirrored(leftward ? "left" : "right", useLook().dir) === "right";

/** The store closes the menu after a choice that should. */
const menuProps = (level: PopupLevel, motion: boolean) => ({
  ...levelProps(level.rows),
  persistOnItemClick: true,
  surfaceMotion: motion ? undefined : null,
});

/** Fluent needs its trigger only to return the focus. It is given the point, so it hears no right-click. */
const Trigger = ({ ref }: { ref: Ref<HTMLElement | null> }) => <Target ref={ref} />;

export function Popup({ open, at, leftward, motion, root, onClose }: PopupProps) {
  const trigger = useRef<HTMLElement>(null);
  const align = useOpensForward(leftward) ? "start" : "end";
  // It is what Fluent makes of a right-click.
  const [target] = useState({ getBoundingClientRect: () => new DOMRect(at.x, at.y, 1, 1) });
  const onOpenChange: MenuProps["onOpenChange"] = (event, { type }) => {
    // The runtime has answered that right-click, which may be the one that opened this menu.
    if (event.type === "contextmenu" && event.defaultPrevented) return;
    // Fluent would scroll back to the target as it returned the focus, or not, by how far the wheel had got.
    if (type === "scrollOutside") trigger.current?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <MotionContext value={motion}>
      <Menu
        {...menuProps(root, motion)}
        openOnContext
        open={open}
        onOpenChange={onOpenChange}
        positioning={{ target, align, shiftToCoverTarget: true }}
      >
        <MenuTrigger>
          <Trigger ref={trigger} />
        </MenuTrigger>
        {/* By default the list is labelled by its trigger, and Target draws none. */}
        <Panel level={root} aria-labelledby={undefined} />
      </Menu>
    </MotionContext>
  );
}

function Panel({ level, ...list }: { level: PopupLevel; "aria-labelledby"?: undefined }) {
  return (
    <MenuPopover className="ctx-popup menu" data-still={use(MotionContext) ? undefined : ""}>
      <PopupBody level={level}>
        <MenuList tabIndex={-1} {...list}>
          <Rows rows={level.rows} Item={Item} />
        </MenuList>
      </PopupBody>
    </MenuPopover>
  );
}

// Tabster's arrows pass over an item that is no stop for Tab.
function Item({ row }: { row: PopupItem }) {
  return row.sub ? <Parent row={row} sub={row.sub} /> : <Entry row={row} tabIndex={0} onClick={row.choose} />;
}

/** Fluent's own order, on either side. Its last resort, above the row, would cover the parent. */
const sides = {
  after: { position: "after", fallbackPositions: ["after", "after-bottom", "before-top", "before", "before-bottom"] },
  before: { position: "before", fallbackPositions: ["before", "before-bottom", "after-top", "after", "after-bottom"] },
} satisfies Record<string, MenuProps["positioning"]>;

function Parent({ row, sub }: { row: PopupItem; sub: Submenu }) {
  return (
    <Menu
      {...menuProps(sub, use(MotionContext))}
      open={sub.open}
      onOpenChange={(_, { open }) => sub.onOpenChange(open)}
      positioning={useOpensForward(sub.leftward) ? sides.after : sides.before}
    >
      <MenuTrigger disableButtonEnhancement>
        <Entry row={row} tabIndex={0} />
      </MenuTrigger>
      <Panel level={sub} />
    </Menu>
  );
}
