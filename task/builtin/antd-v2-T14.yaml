- id: context_menu-antd-v2-T14
  name: Rotate a small shape near the bottom left
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  family: shape-rotate
  scene_context:
    theme: light
    spacing: compact
    layout: isolated_card
    placement: bottom_left
    scale: small
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Transform, Rotate, "90° clockwise"]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Landing page wireframe, width: 470}
    shell: {app: design}
    menus:
      shape:
        items:
          - {label: Duplicate, icon: copy}
          - kind: submenu
            label: Transform
            icon: move
            items:
              - kind: submenu
                label: Rotate
                items: ["90° clockwise", "90° counterclockwise", "180°"]
              - kind: submenu
                label: Flip
                items: [Horizontal, Vertical]
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: button, label: Select, icon: move, primary: true}
          - {kind: button, label: Shape, icon: square}
          - {kind: button, label: Pen, icon: edit}
          - {kind: button, label: Zoom, icon: zoom-in}
      - {kind: chips, labels: [Background, Content, Annotations, Guides]}
      - {kind: text, text: "Pointer at x 312, y 148. Zoom 100%. Grid 8 px."}
      - kind: canvas
        width: 420
        height: 220
        children:
          - {kind: item, look: shape, label: Header, at: [16, 14], size: [388, 36]}
          - {kind: item, look: shape, label: Hero image, at: [16, 62], size: [220, 84]}
          - {kind: item, look: shape, label: Sign-up form, at: [248, 62], size: [156, 84]}
          - {kind: item, look: shape, label: Rectangle 1, at: [16, 162], size: [92, 42], menu: shape}
          - {kind: item, look: shape, label: Rectangle 2, at: [120, 162], size: [92, 42]}
          - {kind: item, look: shape, label: Footer links, at: [248, 162], size: [156, 42]}
