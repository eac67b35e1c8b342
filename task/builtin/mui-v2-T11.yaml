- id: context_menu-mui-v2-T11
  name: Export a revenue figure from a long menu
  canonical_type: context_menu
  implementation_source: mui
  task_template: scroll_find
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
      target_state: {last_activated_item_path: [Export as JSON]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Delta__Net
  scene:
    frame: {kind: card, title: Revenue by product line, width: 620}
    shell: {app: billing}
    menus:
      cell:
        max_rows: 8
        items:
          - {label: Copy value, icon: copy}
          - {label: Copy row, icon: list}
          - {label: Copy as CSV, icon: clipboard}
          - {label: Pin column, icon: pin}
          - {label: Hide column, icon: eye-off}
          - {label: Sort ascending, icon: arrow-up}
          - {label: Sort descending, icon: arrow-down}
          - {label: Filter by this value, icon: filter}
          - {label: Show formula, icon: code}
          - {label: View invoices, icon: receipt}
          - {label: Compare with last year, icon: calendar}
          - {label: Change currency, icon: card}
          - {label: Add comment, icon: message}
          - {label: Flag for review, icon: flag}
          - {label: Show history, icon: history}
          - {label: Export as PDF, icon: file-text}
          - {label: Export as CSV, icon: table}
          - {label: Export as JSON, icon: download}
          - {label: Export as Excel, icon: grid}
          - {label: Print, icon: printer}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Third quarter, EUR, Recognised]}
          - {kind: button, label: Close period, icon: lock}
      - kind: table
        columns: [Product line, Gross, Refunds, Fees, Net]
        rows:
          - {label: Alpha, cells: ["€212,400", "€4,180", "€6,160", "€202,060"]}
          - {label: Beta, cells: ["€148,900", "€2,950", "€4,320", "€141,630"]}
          - {label: Gamma, cells: ["€96,300", "€1,240", "€2,790", "€92,270"]}
          - label: Delta
            cells:
              - "€174,600"
              - "€3,710"
              - "€5,060"
              - {text: "€165,830", menu: cell}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Billed, value: "€632,200", meta: "+7.4% on last quarter"}
          - {kind: stat, label: Outstanding, value: "€41,900", meta: "23 invoices"}
      - {kind: banner, text: Bank payouts are reconciled up to 28 September., tone: success}
