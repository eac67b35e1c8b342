- id: context_menu-antd-T04
  name: Print an attachment
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_one
  family: file-print
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: mixed
    clutter: none
  difficulty: {difficulty_bucket: easy, tier: L1}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Print]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Attached to “Plans for next year”, width: 420}
    shell: {app: mail}
    menus:
      file:
        items:
          - {label: Open, icon: folder}
          - {label: Download, icon: download}
          - {label: Print, icon: printer}
          - {label: Share, icon: link}
    body:
      - {kind: reference, icon: printer, text: Print}
      - kind: box
        dir: row
        children:
          - {kind: item, look: chip, label: budget.xlsx, icon: paperclip, menu: file}
