import { ThickCheckIcon, ThickChevronRightIcon } from "@radix-ui/themes";
import { MenuItemEnd, type MenuItemRow, type MenuProps, type MenuRow } from "ctxserve";
import { useSize } from "./theme";

// ContextMenu's parts work only inside its popup, and the runtime places this panel, so it has only their classes.
export function Menu({ attrs, rows, footer }: MenuProps) {
  return (
    <div className={`rt-BaseMenuContent rt-variant-solid rt-r-size-${useSize()} menu`}>
      <div className="ctx-menu-scroll">
        <div {...attrs}>
          {rows.map((row) => (
            <Row key={row.key} row={row} />
          ))}
        </div>
      </div>
      {footer}
    </div>
  );
}

function Row({ row }: { row: MenuRow }) {
  if (row.type === "divider") return <hr className="rt-reset rt-BaseMenuSeparator" />;
  if (row.type === "heading") {
    return (
      <div {...row.attrs} className="rt-BaseMenuLabel">
        {row.label}
      </div>
    );
  }
  return (
    <div
      {...row.attrs}
      className="rt-BaseMenuItem"
      data-accent-color={colorOf(row)}
      data-disabled={row.disabled || undefined}
    >
      <ItemContents row={row} />
      {row.checked && (
        <span className="rt-BaseMenuItemIndicator">
          <ThickCheckIcon className="rt-BaseMenuItemIndicatorIcon" />
        </span>
      )}
      {row.submenu && (
        <div className="rt-BaseMenuShortcut">
          <ThickChevronRightIcon className="rt-BaseMenuSubTriggerIcon" />
        </div>
      )}
    </div>
  );
}

export const colorOf = (row: MenuItemRow) => (row.danger ? "red" : undefined);

/** All but the mark and the arrow, which are Radix's own. An icon goes in the marks' column. */
export function ItemContents({ row }: { row: MenuItemRow }) {
  return (
    <>
      {row.icon && !row.toggle && <span className="rt-BaseMenuItemIndicator">{row.icon}</span>}
      <span className="ctx-label">{row.label}</span>
      <MenuItemEnd row={{ ...row, submenu: false }} />
    </>
  );
}
