import { Menu as MantineMenu, Paper } from "@mantine/core";
import { MenuItemEnd, type MenuItemRow, type MenuProps } from "ctxserve";

const { Item, CheckboxItem, RadioItem, Label, Divider } = MantineMenu;

// The runtime places the panel, so a Paper stands in for Menu.Dropdown and its popover.
export function Menu({ attrs, rows, footer }: MenuProps) {
  const hasMarks = rows.some((row) => row.type === "item" && row.toggle);
  const hasIcons = rows.some((row) => row.type === "item" && row.icon && !row.toggle);
  return (
    <MantineMenu opened={false} alignItemsLabels={hasMarks && !hasIcons ? "all" : "with-indicators"}>
      <Paper withBorder shadow="md" className="menu">
        <div className="ctx-menu-scroll">
          <div {...attrs} className={MantineMenu.classes.dropdown}>
            {rows.map((row) => {
              if (row.type === "divider") return <Divider key={row.key} />;
              if (row.type === "item") return <Entry key={row.key} row={row} hasIcons={hasIcons} />;
              return (
                <Label key={row.key} {...row.attrs}>
                  {row.label}
                </Label>
              );
            })}
          </div>
        </div>
        {footer}
      </Paper>
    </MantineMenu>
  );
}

function Entry({ row, hasIcons }: { row: MenuItemRow; hasIcons: boolean }) {
  const props = {
    ...row.attrs,
    color: row.danger ? "red" : undefined,
    "data-disabled": row.disabled || undefined,
    rightSection: <MenuItemEnd row={row} />,
    children: <span className="ctx-label">{row.label}</span>,
  };
  if (row.toggle === "check") return <CheckboxItem {...props} checked={row.checked} />;
  if (row.toggle === "radio") return <RadioItem {...props} value={row.label} checked={row.checked} />;
  return <Item {...props} leftSection={hasIcons && (row.icon ?? <span />)} />;
}
