- id: context_menu-mantine-v2-T13
  name: Move an environment through three menu levels
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  family: tree-move
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: top_left
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: tree
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Move, Under Archive, As child]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: prod-west
  scene:
    frame: {kind: card, title: Release settings, width: 580}
    shell: {app: ops}
    menus:
      node:
        items:
          - kind: submenu
            label: Move
            icon: move
            items:
              - kind: submenu
                label: Under Archive
                items: [As sibling, As child]
              - kind: submenu
                label: Under Backup
                items: [As sibling, As child]
          - {label: Rename, icon: edit}
          - {label: Inspect, icon: search}
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - {kind: banner, text: "A release freeze starts on Friday at 16:00 UTC.", tone: warning}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Environment tree
            children:
              - kind: tree
                nodes:
                  - {label: staging, icon: layers, meta: "4 services", menu: node}
                  - {label: prod-east, icon: layers, meta: "12 services", menu: node}
                  - {label: prod-west, icon: layers, meta: "12 services", menu: node}
                  - {label: archive, icon: layers, meta: "3 services", menu: node}
                  - {label: backup, icon: layers, meta: "2 services", menu: node}
          - kind: box
            title: Releases
            width: 220
            children:
              - {kind: switch, label: Promote when green, checked: true}
              - {kind: switch, label: Two approvals, checked: true}
              - {kind: switch, label: Weekend releases}
              - {kind: switch, label: Post to chat, checked: true}
              - {kind: switch, label: Signed images only}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Current train, value: R-118, meta: Left on Tuesday}
          - {kind: stat, label: Changes aboard, value: "37", meta: From 6 teams}
          - {kind: stat, label: Failure rate, value: "2.6%", meta: Last 90 days}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Batch size, value: 25}
          - {kind: slider, label: Soak time, value: 50}
      - {kind: banner, text: Smoke tests passed in every environment., tone: success}
