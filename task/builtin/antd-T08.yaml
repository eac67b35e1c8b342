- id: context_menu-antd-T08
  name: Export a table cell from a long menu
  canonical_type: context_menu
  implementation_source: antd
  task_template: scroll_find
  family: cell-export
  scene_context:
    theme: light
    spacing: comfortable
    layout: table_cell
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: medium
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Export as CSV]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Purchase order 4471, width: 600}
    shell: {app: billing}
    menus:
      cell:
        max_rows: 8
        items:
          - {label: Copy, icon: copy}
          - {label: Copy as JSON, icon: code}
          - {label: Copy as CSV, icon: clipboard}
          - {label: Copy row, icon: list}
          - {label: Edit value, icon: edit}
          - {label: Clear value, icon: x}
          - {label: Insert row above, icon: arrow-up}
          - {label: Insert row below, icon: arrow-down}
          - {label: Pin column, icon: pin}
          - {label: Hide column, icon: eye-off}
          - {label: Sort ascending, icon: sort}
          - {label: Sort descending, icon: sort}
          - {label: Filter by this value, icon: filter}
          - {label: Format as currency, icon: card}
          - {label: Add comment, icon: message}
          - {label: Show history, icon: history}
          - {label: Lock cell, icon: lock}
          - {label: Export as image, icon: image}
          - {label: Export as PDF, icon: file-text}
          - {label: Export as CSV, icon: table}
          - {label: Export as Excel, icon: grid}
          - {label: Print, icon: printer}
    body:
      - {kind: chips, labels: [Prices in USD, Before tax, Approved]}
      - kind: table
        striped: true
        columns: [Line, Quantity, Unit price, Total]
        rows:
          - label: Row 1
            cells:
              - "12"
              - "$45.00"
              - {text: "$540.00", menu: cell}
          - {label: Row 2, cells: ["30", "$8.50", "$255.00"]}
          - {label: Row 3, cells: ["4", "$129.00", "$516.00"]}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Order value, value: "$1,311.00", meta: "3 lines"}
          - {kind: stat, label: Delivery, value: "14 July", meta: To the main office}
      - {kind: text, text: Payment is due 30 days after delivery.}
