- id: context_menu-antd-v2-T01
  name: Export one table cell from a long menu
  canonical_type: context_menu
  implementation_source: antd
  task_template: scroll_find
  family: cell-export
  scene_context:
    theme: light
    spacing: compact
    layout: table_cell
    placement: off_center
    scale: small
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: true
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: table
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Export as CSV]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Gamma__Total
  scene:
    frame: {kind: card, title: Orders by warehouse, width: 600}
    shell: {app: commerce}
    menus:
      cell:
        max_rows: 8
        items:
          - {label: Copy, icon: copy}
          - {label: Copy as JSON, icon: code}
          - {label: Copy row, icon: list}
          - {label: Copy column, icon: columns}
          - {label: Edit value, icon: edit}
          - {label: Add comment, icon: message}
          - {label: Show history, icon: history}
          - {label: Pin column, icon: pin}
          - {label: Hide column, icon: eye-off}
          - {label: Fit column to content, icon: move}
          - {label: Sort ascending, icon: arrow-up}
          - {label: Sort descending, icon: arrow-down}
          - {label: Filter by this value, icon: filter}
          - {label: Clear filters, icon: x}
          - {label: Group by column, icon: layers}
          - {label: Chart this column, icon: chart}
          - {label: Create alert, icon: bell}
          - {label: Export as image, icon: image}
          - {label: Export as PDF, icon: file-text}
          - {label: Export as CSV, icon: table}
          - {label: Export as Excel, icon: grid}
          - {label: Print, icon: printer}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Last 30 days, Fulfilled, All channels]}
          - {kind: button, label: Add filter, icon: filter}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Orders, value: "4,812", meta: "+6.1% on last month"}
          - {kind: stat, label: Average basket, value: "$38.40", meta: "+$1.15"}
          - {kind: stat, label: Returned, value: "2.3%", meta: Of all parcels}
      - kind: table
        columns: [Warehouse, Orders, Discounts, Shipping, Total]
        rows:
          - {label: Alpha, cells: ["1,406", "$1,920", "$6,327", "$54,210"]}
          - {label: Beta, cells: ["987", "$1,145", "$4,442", "$37,655"]}
          - label: Gamma
            cells:
              - "1,251"
              - "$1,610"
              - "$5,630"
              - {text: "$48,390", menu: cell}
          - {label: Delta, cells: ["1,168", "$1,380", "$5,256", "$44,526"]}
      - {kind: text, text: "Amounts are in US dollars, before tax. Updated 12 minutes ago."}
