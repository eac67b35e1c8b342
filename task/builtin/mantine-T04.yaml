- id: context_menu-mantine-T04
  name: Add a file to the second of two folders
  canonical_type: context_menu
  implementation_source: mantine
  task_template: open_and_select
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
      predicate_type: path_equals
      target_state: {last_activated_item_path: [New file]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Folder B
  scene:
    frame: {kind: card, title: Team drive, width: 440}
    shell: {app: files}
    menus:
      folder:
        items:
          - {label: New file, icon: file}
          - {label: New folder, icon: folder}
          - {label: Rename, icon: edit}
    body:
      - {kind: item, label: Folder A, icon: folder, meta: "18 files", lines: [Contracts and quotes], menu: folder}
      - {kind: item, label: Folder B, icon: folder, meta: "24 files", lines: [Meeting minutes], menu: folder}
