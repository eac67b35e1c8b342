- id: context_menu-mui-v2-T15
  name: Pick the tile action that has the reference icon
  canonical_type: context_menu
  implementation_source: mui
  task_template: match_reference
  family: file-print
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: bottom_left
    scale: small
    instances: "4_plus"
    guidance: visual
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Print]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Tile 4
  scene:
    frame: {kind: card, title: Campaign media board, width: 640}
    shell: {app: design}
    menus:
      tile:
        items:
          - {label: Open, icon: folder}
          - {label: Download, icon: download}
          - {label: Print, icon: printer}
          - {label: Share, icon: link}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Autumn launch, Approved, A3 and A4]}
          - {kind: button, label: Add media, icon: plus}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Assets, value: "48", meta: Six in review}
          - {kind: stat, label: Storage, value: "1.8 GB", meta: of 10 GB}
          - {kind: stat, label: Goes live, value: "2 Oct", meta: All stores}
      - {kind: reference, icon: printer}
      - kind: box
        dir: row
        children:
          - {kind: item, look: card, label: Tile 1, media: photo, lines: ["Window poster, A3"], menu: tile}
          - {kind: item, look: card, label: Tile 2, media: photo, lines: ["Counter card, A4"], menu: tile}
          - {kind: item, look: card, label: Tile 3, media: photo, lines: ["Aisle banner, A3"], menu: tile}
          - {kind: item, look: card, label: Tile 4, media: photo, lines: ["Lookbook cover, A4"], menu: tile}
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Show crop marks}
          - {kind: switch, label: Show bleed}
