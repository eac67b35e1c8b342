import {
  renderList_unstable,
  renderListItem_unstable,
  useListBase_unstable,
  useListContextValues_unstable,
  useListItemBase_unstable,
  useListItemStyles_unstable,
  useListStyles_unstable,
} from "@fluentui/react-list";
import {
  renderTabList_unstable,
  Tab,
  useTabListBase_unstable,
  useTabListContextValues_unstable,
  useTabListStyles_unstable,
} from "@fluentui/react-tabs";
import { TreeItem, TreeItemLayout } from "@fluentui/react-tree";
import { flattenTree, type NavProps, RowContents, type RowProps, type TreeLine, treeItemAttrs } from "ctxserve";
import type { ReactNode } from "react";

// List and ListItem, composed from their base hooks. Whole, they would make a list one stop for Tab, and take the arrows.

export function List({ children }: { children: ReactNode }) {
  // Its check asks for the role grid once rows have buttons, and the runtime gives a row its role.
  const state = { ...useListBase_unstable({ className: "list", children }, null), validateListItem() {} };
  return renderList_unstable(useListStyles_unstable(state), useListContextValues_unstable(state));
}

export function Row({ attrs, ...row }: RowProps) {
  const { checkmark: _, ...state } = useListItemBase_unstable({ ...attrs, children: <RowContents {...row} /> }, null);
  return renderListItem_unstable(
    useListItemStyles_unstable({ ...state, components: { root: "li", checkmark: "input" } }),
  );
}

// From its base hook too. Whole, TabList also passes the props of its look on to its element.
export function Nav({ items }: NavProps) {
  const children = items.map(({ label, icon, count }, i) => (
    <Tab key={label} value={i} tabIndex={-1} icon={{ children: icon }}>
      <span className="ctx-row-text">{label}</span>
      {count && <span className="ctx-meta">{count}</span>}
    </Tab>
  ));
  const selectedValue = items.findIndex((item) => item.current);
  const base = useTabListBase_unstable({ vertical: true, selectedValue, children }, null);
  const state = { ...base, appearance: "subtle", size: "medium", reserveSelectedTabSpace: false } as const;
  return renderTabList_unstable(useTabListStyles_unstable(state), useTabListContextValues_unstable(state));
}

/** The runtime lays out a line's parts, which must be its own children. */
const unwrapped = { children: (_: unknown, { children }: { children?: ReactNode }) => children };

// Fluent's Tree would add a roving focus, and every line here is a stop for Tab.
export function Tree({ lines }: { lines: TreeLine[] }) {
  return (
    <div role="tree" className="list ctx-tree">
      {flattenTree(lines).map((line) => {
        const isBranch = line.children.length > 0;
        return (
          <TreeItem
            key={line.key}
            itemType={isBranch ? "branch" : "leaf"}
            open={isBranch}
            tabIndex={undefined}
            {...treeItemAttrs(line)}
          >
            <TreeItemLayout {...line.attrs} main={unwrapped} expandIcon={isBranch ? undefined : { children: null }}>
              {line.content}
            </TreeItemLayout>
          </TreeItem>
        );
      })}
    </div>
  );
}
