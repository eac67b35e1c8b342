import { Table, type TableColumnType } from "antd";
import { type DataRow, type DataTableProps, useWords } from "ctxserve";

type Column = TableColumnType<DataRow>;

const sortOrders = { none: null, ascending: "ascend", descending: "descend" } as const;

/** The runtime says that nothing is left, under the headings. */
const noPlaceholder = { emptyText: null };

export function DataTable({ columns, rows, striped, selectAll, moreColumn }: DataTableProps) {
  const words = useWords();
  const drawn = columns.map(
    ({ key, title, align, sort }, i): Column => ({
      key,
      title,
      align,
      // With no function to compare by, the table leaves the order to the runtime.
      ...(sort && {
        sorter: true,
        sortOrder: sortOrders[sort.order],
        onHeaderCell: () => ({ "aria-sort": sort.order }),
      }),
      render: (_, { cells }) => cells[i]?.text,
      onCell: (row) => row.cells[i]?.attrs ?? {},
    }),
  );
  const className = "ctx-control-cell";
  if (selectAll) drawn.unshift({ key: "select", className, title: selectAll, render: (_, row) => row.checkbox });
  if (moreColumn) {
    drawn.push({
      key: "more",
      className,
      onHeaderCell: () => ({ "aria-label": words.actions }),
      render: (_, row) => row.more,
    });
  }
  return (
    <Table
      size="small"
      className={striped ? "striped" : undefined}
      pagination={false}
      showSorterTooltip={false}
      sortDirections={["ascend", "descend", "ascend"]}
      locale={noPlaceholder}
      dataSource={rows}
      columns={drawn}
      onRow={(row) => row.attrs}
      onChange={(_page, _filters, sorter) => {
        const [{ columnKey } = {}] = [sorter].flat();
        columns.find(({ key }) => String(key) === String(columnKey))?.sort?.onSort();
      }}
    />
  );
}
