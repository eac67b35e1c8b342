- id: context_menu-antd-v2-T13
  name: Copy a package's public link
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  family: share-public-link
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: off_center
    scale: default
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
      target_instance_label_or_id: press-kit.zip
  scene:
    frame: {kind: card, title: Downloads, width: 520}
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
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Marketing, Packages, This month]}
          - {kind: button, label: Upload, icon: upload}
      - {kind: reference, icon: globe, text: Copy public link}
      - kind: item
        label: brand-assets.zip
        icon: archive
        meta: "84 MB"
        badges: [ZIP]
        lines: ["Logos, colours and type, 212 downloads"]
        menu: package
      - kind: item
        label: press-kit.zip
        icon: archive
        meta: "46 MB"
        badges: [ZIP]
        lines: ["Fact sheet and photos, 147 downloads"]
        menu: package
      - kind: item
        label: product-shots.zip
        icon: archive
        meta: "132 MB"
        badges: [ZIP]
        lines: ["Studio pictures, 96 downloads"]
        menu: package
      - {kind: slider, label: Bandwidth limit, value: 60}
      - {kind: switch, label: Scan packages for malware, checked: true}
