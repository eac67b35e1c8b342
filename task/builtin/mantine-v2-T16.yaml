- id: context_menu-mantine-v2-T16
  name: Match a card action to the reference icon
  canonical_type: context_menu
  implementation_source: mantine
  task_template: match_reference
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: bottom_right
    scale: small
    instances: "2"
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
      target_state: {last_activated_item_path: [Hide preview]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Preview card 2
  scene:
    frame: {kind: card, title: Storefront banners, width: 480}
    shell: {app: commerce}
    menus:
      preview:
        items:
          - {label: Show preview, icon: eye}
          - {label: Hide preview, icon: eye-off}
          - {label: Duplicate, icon: copy}
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - {kind: chips, labels: [Home page, Summer sale, Scheduled]}
      - {kind: reference, icon: eye-off}
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Preview card 1
            media: photo
            lines: ["Linen, 20% off", "For new visitors, from 1 July"]
            menu: preview
          - kind: item
            look: card
            label: Preview card 2
            media: photo
            lines: [Free delivery week, "For members, from 8 July"]
            menu: preview
      - kind: box
        dir: row
        children:
          - {kind: button, label: Add banner, icon: plus, primary: true}
          - {kind: button, label: Reorder, icon: sort}
          - {kind: switch, label: Rotate daily, checked: true}
