- id: context_menu-mui-T01
  name: Open a drawing area's menu
  canonical_type: context_menu
  implementation_source: mui
  task_template: open_overlay
  family: first-menu
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: top_right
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
    frame: {kind: card, title: Workshop whiteboard, width: 480}
    shell: {app: design}
    menus:
      canvas:
        items:
          - {label: Cut, shortcut: Ctrl+X}
          - {label: Copy, shortcut: Ctrl+C}
          - {label: Paste, shortcut: Ctrl+V}
          - {label: Select all, shortcut: Ctrl+A}
    body:
      - kind: item
        look: pane
        label: Canvas
        icon: square
        meta: "100%"
        media: blocks
        lines: ["1920 × 1080, saved a minute ago"]
        menu: canvas
