import { Menu } from "@mantine/core";
import { mirrored, useLook } from "ctxserve";
import { PopupBody, type PopupItem, type PopupLevel, type PopupProps, Target } from "ctxserve/native";
import { useState } from "react";
import { Entry, propsOf, Rows } from "./menu";

/** A panel that fits on neither side of its anchor would otherwise run off the screen. */
const middlewares = { shift: { crossAxis: true } };

/** A panel that was hidden when its target scrolled away would still be open in the log. */
const popover = { shadow: "md", hideDetached: false } as const;

const panel = "ctx-popup menu";

export function Popup({ open, leftward, motion, root, onClose }: PopupProps) {
  const { dir } = useLook();
  const [triggered, setTriggered] = useState(false);
  return (
    <Menu
      {...popover}
      middlewares={middlewares}
      position={leftward === (dir === "rtl") ? "bottom-start" : "bottom-end"}
      transitionProps={motion ? undefined : { duration: 0 }}
      closeOnItemClick={false}
      opened={open && triggered}
      onChange={(wanted) => (wanted ? setTriggered(true) : onClose())}
    >
      <Menu.ContextMenu>
        <Target />
      </Menu.ContextMenu>
      {/* By default the panel is labelled by a Menu.Target, and a context menu has none. */}
      <Menu.Dropdown className={panel} aria-labelledby={undefined}>
        <Level level={root} />
      </Menu.Dropdown>
    </Menu>
  );
}

function Level({ level }: { level: PopupLevel }) {
  return (
    <PopupBody level={level}>
      <Rows rows={level.rows} Item={Item} />
    </PopupBody>
  );
}

function Item({ row }: { row: PopupItem }) {
  const { sub } = row;
  const { dir } = useLook();
  if (!sub) return <Entry row={row} disabled={row.disabled} onClick={row.choose} />;
  return (
    // A fixed panel is not cut off by the list that scrolls around it.
    <Menu.Sub
      {...popover}
      floatingStrategy="fixed"
      position={`${mirrored(sub.leftward ? "left" : "right", dir)}-start`} // Mantine mirrors it back
      opened={sub.open}
      onChange={sub.onOpenChange}
    >
      <Menu.Sub.Target>
        <Menu.Sub.Item {...propsOf(row)} disabled={row.disabled} />
      </Menu.Sub.Target>
      <Menu.Sub.Dropdown className={panel}>
        <Level level={sub} />
      </Menu.Sub.Dropdown>
    </Menu.Sub>
  );
}
