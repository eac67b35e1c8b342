- id: context_menu-mantine-v2-T07
  name: Create a file under one node of a dense tree
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: top_left
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: tree
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Create, Markdown file]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Archive
  scene:
    frame: {kind: card, title: Knowledge base settings, width: 600}
    shell: {app: docs}
    menus:
      node:
        items:
          - {label: Open, icon: folder-open}
          - kind: submenu
            label: Create
            icon: plus
            items:
              - {label: Markdown file, icon: file-text}
              - {label: Folder, icon: folder}
              - {label: JSON file, icon: code}
          - {label: Rename, icon: edit}
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Engineering handbook, Members only]}
          - {kind: button, label: Import, icon: upload}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Document tree
            width: 250
            children:
              - kind: tree
                nodes:
                  - {label: Docs, icon: folder, meta: "128 pages", menu: node}
                  - {label: Drafts, icon: folder, meta: "14 pages", menu: node}
                  - {label: Archive, icon: folder, meta: "62 pages", menu: node}
                  - {label: Images, icon: folder, meta: "340 files", menu: node}
          - kind: box
            title: Publishing
            children:
              - {kind: switch, label: Review before publishing, checked: true}
              - {kind: switch, label: Allow comments, checked: true}
              - {kind: switch, label: Show the last editor}
              - {kind: switch, label: Number the headings}
      - {kind: item, label: Default language, icon: globe, meta: English}
      - {kind: item, label: Page history, icon: history, meta: Kept for 1 year}
      - {kind: item, label: Custom domain, icon: link, meta: handbook.example.com}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Content width, value: 60}
          - {kind: swatches, label: Accent, colors: ["#228be6", "#12b886", "#7950f2", "#f76707", "#495057"]}
      - {kind: banner, text: The search index was rebuilt 20 minutes ago., tone: success}
