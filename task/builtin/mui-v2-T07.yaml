- id: context_menu-mui-v2-T07
  name: Raise a sprint task's priority
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_one
  family: card-priority
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: off_center
    scale: small
    instances: "3"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {radio_groups: {Priority: High}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Task A
  scene:
    frame: {kind: card, title: Sprint 42, width: 620}
    shell: {app: projects}
    menus:
      task:
        items:
          - Open
          - {kind: divider}
          - {kind: radio, label: Priority, options: [Low, Medium, High], value: Medium}
          - {kind: divider}
          - Assign
          - {label: Delete, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Mobile app, "9 to 20 June", In progress]}
          - {kind: button, label: Complete sprint, icon: check}
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Task A
            meta: "3 pts"
            badges: [iOS]
            lines: [Remember the last filter, Due Wednesday]
            menu: task
          - kind: item
            look: card
            label: Task B
            meta: "5 pts"
            badges: [Android]
            lines: [Queue edits when offline, Due Thursday]
            menu: task
          - kind: item
            look: card
            label: Task C
            meta: "2 pts"
            badges: [API]
            lines: [Page the activity feed, Due Friday]
            menu: task
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Committed, value: "34 pts", meta: "11 stories"}
          - {kind: stat, label: Done, value: "24 pts", meta: "8 stories"}
          - {kind: stat, label: Days left, value: "4", meta: Review on Friday}
      - {kind: switch, label: Hide finished stories, checked: true}
