- id: context_menu-mantine-T01
  name: Open a sticky note's menu
  canonical_type: context_menu
  implementation_source: mantine
  task_template: open_overlay
  family: first-menu
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: easy, tier: L0}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {menu_open: true}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Team noticeboard, width: 420}
    shell: {app: workspace}
    menus:
      note:
        items:
          - {label: Edit, icon: edit}
          - {label: Duplicate, icon: copy}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: item
        look: pane
        label: Sticky note
        icon: pin
        meta: Friday
        lines:
          - "The office closes at 16:00 this week."
          - "Take your laptop home with you,"
          - and water the plants before you go.
        tone: warning
        menu: note
