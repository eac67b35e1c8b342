import {
  MenuDivider,
  MenuGroupHeader,
  MenuItem,
  MenuItemCheckbox,
  type MenuItemProps,
  MenuItemRadio,
  MenuList,
  useMenuPopover_unstable,
  useMenuPopoverStyles_unstable,
} from "@fluentui/react-menu";
import { MenuItemEnd, type MenuItemRow, type MenuProps, type MenuRow, type RowsProps } from "ctxserve";
import type { Ref } from "react";

/** What a level has to know of its rows: the columns to leave room for, and what is checked. */
export function levelProps(rows: MenuRow[]) {
  const items = rows.filter((row) => row.type === "item");
  return {
    hasIcons: items.some((item) => item.icon),
    hasCheckmarks: items.some((item) => item.toggle),
    checkedValues: { rows: items.filter((item) => item.checked).map(checkValue) },
  };
}

const checkValue = (row: MenuItemRow) => String(row.attrs["data-row"]);

// The runtime places the panel and takes the arrows, so this has MenuPopover's styles alone, and a list with no Tabster.
export function Menu({ attrs, rows, footer }: MenuProps) {
  const { root } = useMenuPopoverStyles_unstable(useMenuPopover_unstable({ className: "menu" }, null));
  return (
    <div className={root.className}>
      <div className="ctx-menu-scroll">
        <MenuList {...levelProps(rows)} aria-labelledby={undefined} data-tabster={undefined} {...attrs}>
          <Rows rows={rows} Item={Entry} />
        </MenuList>
      </div>
      {footer}
    </div>
  );
}

export function Rows<T extends MenuItemRow>({ rows, Item }: RowsProps<T>) {
  return rows.map((row) => {
    if (row.type === "divider") return <MenuDivider key={row.key} />;
    if (row.type === "item") return <Item key={row.key} row={row} />;
    return (
      <MenuGroupHeader key={row.key} id={undefined} {...row.attrs}>
        {row.label}
      </MenuGroupHeader>
    );
  });
}

export function Entry({ row, ...more }: { row: MenuItemRow; ref?: Ref<HTMLDivElement> } & MenuItemProps) {
  const { icon, shortcut, reason } = row;
  const props = {
    ...row.attrs,
    ...more,
    className: row.danger && !row.disabled ? "danger" : undefined,
    disabled: row.disabled,
    icon: icon ? { children: icon } : undefined,
    content: { className: "ctx-label" },
    // The icon and the arrow have slots of their own.
    secondaryContent: shortcut || reason ? <MenuItemEnd row={{ ...row, icon: null, submenu: false }} /> : undefined,
    children: row.label,
  };
  if (!row.toggle) return <MenuItem {...props} hasSubmenu={row.submenu} />;
  const Toggle = row.toggle === "check" ? MenuItemCheckbox : MenuItemRadio;
  return <Toggle {...props} name="rows" value={checkValue(row)} />;
}
