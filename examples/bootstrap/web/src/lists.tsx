import { flattenTree, type Kit, RowContents, TreeLineContents } from "ctxserve";
import { Nav as BsNav, Table as BsTable, ListGroup } from "react-bootstrap";

export const List: Kit["List"] = ({ children }) => (
  <ListGroup role="list" variant="flush" className="list">
    {children}
  </ListGroup>
);

export const Row: Kit["Row"] = ({ attrs, ...row }) => (
  <div {...attrs} className={`list-group-item ${attrs.className}`}>
    <RowContents {...row} />
  </div>
);

export const Nav: Kit["Nav"] = ({ items }) => (
  <BsNav variant="pills" className="flex-column">
    {items.map(({ label, icon, count, current }) => (
      <BsNav.Link key={label} as="span" tabIndex={-1} active={current}>
        {icon}
        <span className="ctx-row-text">{label}</span>
        {count}
      </BsNav.Link>
    ))}
  </BsNav>
);

export const Table: Kit["Table"] = ({ columns, rows, striped }) => (
  <BsTable size="sm" hover striped={striped} className="m-0">
    <thead>
      <tr>
        {columns.map(({ key, title, align }) => (
          <th key={key} style={{ textAlign: align }}>
            {title}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr key={row.key} {...row.attrs}>
          {row.cells.map(({ key, attrs, text, align }) => (
            <td key={key} {...attrs} style={{ textAlign: align }}>
              {text}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </BsTable>
);

export const Tree: Kit["Tree"] = ({ lines }) => (
  <ListGroup role="tree" className="list ctx-tree">
    {flattenTree(lines).map((line) => (
      <div
        key={line.key}
        {...line.attrs}
        role="treeitem"
        tabIndex={0}
        aria-level={line.level}
        style={{ paddingInlineStart: line.level * 18 - 12 }}
      >
        <TreeLineContents line={line} />
      </div>
    ))}
  </ListGroup>
);
