- id: context_menu-antd-T02
  name: Rename a note
  canonical_type: context_menu
  implementation_source: antd
  task_template: open_and_select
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
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Rename]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: My notebook, width: 460}
    shell: {app: docs}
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
        meta: Yesterday
        lines:
          - "Ideas for the spring newsletter:"
          - "a tour of the new workshop,"
          - "three tips from the support desk,"
          - and the dates of the open days.
        menu: note
