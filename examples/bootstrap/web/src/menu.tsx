import { Icon, type Kit, MenuItemEnd } from "ctxserve";
import { Dropdown } from "react-bootstrap";

export const Menu: Kit["Menu"] = ({ attrs, rows, footer }) => (
  <Dropdown.Menu show className="position-static shadow">
    <div className="ctx-menu-scroll">
      <div {...attrs} className="py-1">
        {rows.map((row) => {
          if (row.type === "divider") return <Dropdown.Divider key={row.key} />;
          if (row.type === "heading") {
            return (
              <Dropdown.Header key={row.key} {...row.attrs}>
                {row.label}
              </Dropdown.Header>
            );
          }
          const className = row.danger ? "text-danger-emphasis" : undefined;
          const mark = row.checked && <Icon name="check" />;
          return (
            <Dropdown.Item key={row.key} as="button" {...row.attrs} className={className} disabled={row.disabled}>
              {row.inset && <span className="menu-icon">{row.toggle ? mark : row.icon}</span>}
              <span className="ctx-label">{row.label}</span>
              <MenuItemEnd row={row} />
            </Dropdown.Item>
          );
        })}
      </div>
    </div>
    {footer}
  </Dropdown.Menu>
);
