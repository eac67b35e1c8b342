- id: context_menu-antd-v2-T11
  name: Choose four columns for a table row
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_many
  family: row-columns
  scene_context:
    theme: light
    spacing: compact
    layout: table_cell
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: table
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Owner: true, Status: false, Due date: true, Cost center: false}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Gamma
  scene:
    frame: {kind: card, title: Workstreams, width: 620}
    shell: {app: projects}
    menus:
      row:
        items:
          - {label: View details, icon: eye}
          - kind: submenu
            label: Columns
            icon: columns
            items:
              - {kind: check, label: Owner}
              - {kind: check, label: Status, checked: true}
              - {kind: check, label: Due date}
              - {kind: check, label: Cost center, checked: true}
              - {kind: check, label: Tags, checked: true}
          - {label: Export row, icon: download}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Active, This half, All teams]}
          - {kind: button, label: Filter, icon: filter}
          - {kind: button, label: New workstream, icon: plus, primary: true}
      - kind: table
        columns: [Workstream, Team, Phase, Open tasks, Budget used]
        rows:
          - {label: Alpha, cells: [Platform, Build, "24", "61%"], menu: row, state: {checked: {Owner: true}}}
          - label: Beta
            cells: [Mobile, Design, "11", "28%"]
            menu: row
            state: {checked: {Cost center: false, Tags: false}}
          - {label: Gamma, cells: [Payments, Build, "19", "54%"], menu: row}
          - {label: Delta, cells: [Data, Rollout, "7", "87%"], menu: row, state: {checked: {Due date: true}}}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Tasks open, value: "61", meta: Nine due this week}
          - {kind: stat, label: Spent, value: "$286k", meta: of $500k}
          - {kind: stat, label: On schedule, value: "3 of 4", meta: Reviewed Monday}
      - {kind: switch, label: Include finished work}
