- id: context_menu-antd-v2-T15
  name: Pin one photo on a board
  canonical_type: context_menu
  implementation_source: antd
  task_template: toggle_state
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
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
      predicate_type: set_membership
      target_state: {checked_items: {Pinned: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Photo card 3
  scene:
    frame: {kind: card, title: Photo board, width: 580}
    shell: {app: photos}
    menus:
      photo:
        items:
          - {label: Open, icon: image}
          - kind: submenu
            label: Display
            icon: eye
            items:
              - {kind: check, label: Pinned}
              - {kind: check, label: Show caption}
              - {kind: check, label: Show histogram}
          - {kind: divider}
          - {label: Remove, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Coast trip, RAW, "4 stars and up"]}
          - {kind: button, label: Add photos, icon: plus}
      - kind: box
        dir: row
        children:
          - kind: box
            children:
              - kind: item
                look: card
                label: Photo card 1
                media: photo
                lines: [Harbour at first light, "35 mm, f/4, ISO 200"]
                menu: photo
                state: {checked: {Show caption: true}}
              - {kind: item, look: card, label: Photo card 3, media: photo, lines: [Dunes after the rain], menu: photo}
          - kind: box
            children:
              - kind: item
                look: card
                label: Photo card 2
                media: photo
                lines: ["Cliff path, looking north"]
                menu: photo
                state: {checked: {Show histogram: true}}
              - kind: item
                look: card
                label: Photo card 4
                media: photo
                lines: [Headland at dusk, "85 mm, f/2.8, ISO 640"]
                menu: photo
                state: {checked: {Show caption: true, Show histogram: true}}
      - {kind: slider, label: Thumbnail size, value: 50}
      - {kind: switch, label: Fill gaps between pictures, checked: true}
