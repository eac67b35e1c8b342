- id: context_menu-mui-T04
  name: Raise the priority of one of two tasks
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_one
  family: card-priority
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 2
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L1}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {radio_groups: {Priority: High}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Task A
  scene:
    frame: {kind: card, title: This week, width: 520}
    shell: {app: projects}
    menus:
      task:
        items:
          - Open
          - {kind: divider}
          - {kind: radio, label: Priority, options: [Low, Medium, High], value: Medium}
          - {kind: divider}
          - {label: Delete, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Task A
            meta: Tuesday
            badges: [Website]
            lines: [Update the pricing page]
            menu: task
          - kind: item
            look: card
            label: Task B
            meta: Thursday
            badges: [Email]
            lines: [Write the launch message]
            menu: task
