- id: context_menu-mantine-v2-T01
  name: Copy a public link from a submenu
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  family: share-public-link
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: off_center
    scale: small
    instances: "3"
    guidance: mixed
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Share, Copy public link]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Press kit.zip
  scene:
    frame: {kind: card, title: Shared downloads, width: 480}
    shell: {app: files}
    menus:
      package:
        items:
          - Open
          - kind: submenu
            label: Share
            items:
              - {label: Copy public link, icon: globe}
              - {label: Copy private link, icon: lock}
              - {label: Email link, icon: mail}
          - Rename
          - {kind: divider}
          - {label: Delete, danger: true}
    body:
      - {kind: banner, text: Links that you share expire after 30 days., tone: info}
      - {kind: reference, icon: globe, text: Copy public link}
      - kind: item
        label: Logo pack.zip
        icon: archive
        meta: "12 MB"
        badges: [Current]
        lines: [Updated 3 June by Brand]
        menu: package
      - kind: item
        label: Press kit.zip
        icon: archive
        meta: "58 MB"
        badges: [Current]
        lines: [Updated 9 June by Communications]
        menu: package
      - kind: item
        label: Screenshots.zip
        icon: archive
        meta: "94 MB"
        badges: [Current]
        lines: [Updated 11 June by Product]
        menu: package
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Fetched this week, value: "418", meta: "+52"}
          - {kind: stat, label: Space used, value: "164 MB", meta: of 2 GB}
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Ask for an email address}
          - {kind: button, label: Add package, icon: plus}
