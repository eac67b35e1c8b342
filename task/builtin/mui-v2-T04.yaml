- id: context_menu-mui-v2-T04
  name: Set a row's four column switches
  canonical_type: context_menu
  implementation_source: mui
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
      target_state: {checked_items: {Owner: true, Status: false, Due date: true, Tags: false}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Gamma
  scene:
    frame: {kind: card, title: Support queues, width: 600}
    shell: {app: support}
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
              - {kind: check, label: Tags, checked: true}
          - {label: Export row, icon: download}
    body:
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Waiting, value: "143", meta: In all queues}
          - {kind: stat, label: First reply, value: "1 h 12 min", meta: Median today}
          - {kind: stat, label: Satisfaction, value: "94%", meta: Last 7 days}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Email, Chat, Business hours]}
          - {kind: button, label: Reassign, icon: users}
      - kind: table
        columns: [Queue, Covers, Oldest, Waiting, Agents]
        rows:
          - {label: Alpha, cells: [Sign-in, "3 hours", "38", "6"], menu: row, state: {checked: {Due date: true}}}
          - label: Beta
            cells: [Billing, "5 hours", "52", "8"]
            menu: row
            state: {checked: {Owner: true, Status: false}}
          - {label: Gamma, cells: [Shipping, "2 hours", "31", "5"], menu: row}
          - {label: Delta, cells: [Returns, "4 hours", "22", "4"], menu: row, state: {checked: {Tags: false}}}
      - {kind: switch, label: Route new tickets automatically, checked: true}
