- id: context_menu-antd-T05
  name: Duplicate the second of two documents
  canonical_type: context_menu
  implementation_source: antd
  task_template: open_and_select
  family: document-duplicate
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
      target_state: {last_activated_item_path: [Duplicate]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Secondary document
  scene:
    frame: {kind: card, title: Supplier agreement, width: 560}
    shell: {app: docs}
    menus:
      document:
        items:
          - {label: Open, icon: folder-open}
          - {label: Duplicate, icon: copy}
          - {label: Rename, icon: edit}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Primary document
            icon: file-text
            badges: [Signed]
            lines: [Terms of supply, "12 pages, edited Monday"]
            menu: document
          - kind: item
            look: card
            label: Secondary document
            icon: file-text
            badges: [Signed]
            lines: [Schedule of prices, "4 pages, edited Tuesday"]
            menu: document
