- id: context_menu-mantine-T05
  name: Copy a file's public link
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  family: share-public-link
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: mixed
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Share, Copy public link]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Newsroom files, width: 460}
    shell: {app: files}
    menus:
      file:
        items:
          - {label: Open, icon: folder-open}
          - kind: submenu
            label: Share
            icon: share
            items:
              - {label: Copy public link, icon: globe}
              - {label: Copy private link, icon: lock}
              - {label: Email…, icon: mail}
          - {label: Rename, icon: edit}
    body:
      - {kind: reference, icon: globe, text: Copy public link}
      - kind: item
        label: Press kit.zip
        icon: archive
        meta: "58 MB"
        lines: ["Logos, photos and the fact sheet"]
        menu: file
