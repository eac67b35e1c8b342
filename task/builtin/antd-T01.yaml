- id: context_menu-antd-T01
  name: Open a note's menu
  canonical_type: context_menu
  implementation_source: antd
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
    frame: {kind: card, title: Scratchpad, width: 460}
    shell: {app: workspace}
    menus:
      note:
        items:
          - {label: Copy, icon: copy}
          - {label: Paste, icon: clipboard, disabled: true}
          - {label: Rename, icon: edit}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: item
        look: pane
        label: Quick note
        icon: edit
        meta: Today
        lines:
          - Book the large room for Thursday.
          - Send the agenda a day ahead.
          - Ask Finance for the latest forecast.
          - Bring the spare projector cable.
        menu: note
