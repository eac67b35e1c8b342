import { Icon, type Kit, MenuItemEnd, type MenuItemRow, type RowsProps } from "ctxserve";
import { Dropdown } from "react-bootstrap";

/** What an item has in both engines. */
export function propsOf(row: MenuItemRow) {
  const mark = row.checked && <Icon name="check" />;
  return {
    ...row.attrs,
    className: row.danger ? "danger-item" : undefined,
    disabled: row.disabled,
    children: (
      <>
        {row.inset && <span className="menu-icon">{row.toggle ? mark : row.icon}</span>}
        <span className="ctx-label">{row.label}</span>
        <MenuItemEnd row={row} />
      </>
    ),
  };
}

export function Rows<T extends MenuItemRow>({ rows, Item }: RowsProps<T>) {
  return rows.map((row) => {
    if (row.type === "item") return <Item key={row.key} row={row} />;
    if (row.type === "divider") return <Dropdown.Divider key={row.key} />;
    return (
      <Dropdown.Header key={row.key} {...row.attrs}>
        {row.label}
      </Dropdown.Header>
    );
  });
}

const Item = ({ row }: { row: MenuItemRow }) => <Dropdown.Item as="button" {...propsOf(row)} />;

export const Menu: Kit["Menu"] = ({ attrs, rows, footer }) => (
  <Dropdown.Menu show className="position-static shadow">
    <div className="ctx-menu-scroll">
      <div {...attrs} className="py-1">
        <Rows rows={rows} Item={Item} />
      </div>
    </div>
    {footer}
  </Dropdown.Menu>
);
