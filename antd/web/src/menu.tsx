import { Menu as AntMenu } from "antd";
import type { ItemType } from "antd/es/menu/interface";
import { Icon, MenuItemEnd, type MenuItemRow, type MenuProps, type RowsProps } from "ctxserve";

// What Dropdown draws inside its popup. The runtime places it, so the popup itself is left out.
export function Menu({ attrs, rows, footer }: MenuProps) {
  return (
    <div className="ant-dropdown menu">
      <div className="ctx-menu-scroll">
        <AntMenu
          prefixCls="ant-dropdown-menu"
          selectable={false}
          {...attrs}
          tooltip={false}
          items={itemsOf(rows, itemOf)}
        />
      </div>
      {footer}
    </div>
  );
}

/** A heading takes the rows up to the next divider as its group. */
export function itemsOf<T extends MenuItemRow>(
  rows: RowsProps<T>["rows"],
  itemOf: (row: T & { key: string }) => ItemType,
) {
  const items: ItemType[] = [];
  let current = items;
  for (const row of rows) {
    const { key } = row;
    if (row.type === "item") {
      current.push(itemOf(row));
    } else if (row.type === "heading") {
      current = [];
      items.push({ key, type: "group", label: <span {...row.attrs}>{row.label}</span>, children: current });
    } else {
      current = items;
      items.push({ key, type: "divider" });
    }
  }
  return items;
}

export function itemOf(row: MenuItemRow & { key: string }) {
  const mark = row.checked && (row.toggle === "radio" ? <span className="radio-mark" /> : <Icon name="check" />);
  const label = (
    <>
      <span className="ctx-label">{row.label}</span>
      <MenuItemEnd row={row} />
    </>
  );
  const icon = row.inset && <span>{row.toggle ? mark : row.icon}</span>;
  return { ...row.attrs, key: row.key, label, icon, danger: row.danger, disabled: row.disabled };
}
