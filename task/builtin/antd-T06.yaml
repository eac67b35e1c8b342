- id: context_menu-antd-T06
  name: Copy a file's link from a submenu
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L1}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Share, Copy link]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Project files, width: 460}
    shell: {app: files}
    menus:
      file:
        items:
          - {label: Open, icon: folder-open}
          - kind: submenu
            label: Share
            icon: share
            items:
              - {label: Copy link, icon: link}
              - {label: Send email, icon: mail}
          - {label: Rename, icon: edit}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: item
        label: Design spec
        icon: file-text
        meta: "2.4 MB"
        lines: [Edited this morning by the Product team]
        menu: file
