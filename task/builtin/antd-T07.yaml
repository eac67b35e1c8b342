- id: context_menu-antd-T07
  name: Move a file in a compact menu
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  family: move-to-archive
  scene_context:
    theme: light
    spacing: compact
    layout: isolated_card
    placement: center
    scale: small
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Move to, Archive]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Quarterly results, width: 420}
    shell: {app: files}
    menus:
      file:
        items:
          - {label: Open, icon: folder-open}
          - kind: submenu
            label: Move to
            icon: move
            items:
              - {label: Inbox, icon: inbox}
              - {label: Archive, icon: archive}
              - {label: Trash, icon: trash}
          - {label: Rename, icon: edit}
    body:
      - kind: item
        label: Report Q4
        icon: file-text
        meta: "860 kB"
        badges: [Final]
        lines: [Approved by the board on 18 December]
        menu: file
