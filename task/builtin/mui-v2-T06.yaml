- id: context_menu-mui-v2-T06
  name: Rotate a small shape near the bottom right
  canonical_type: context_menu
  implementation_source: mui
  task_template: hierarchical_path_select
  family: shape-rotate
  scene_context:
    theme: light
    spacing: compact
    layout: isolated_card
    placement: bottom_right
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
    frame: {kind: card, title: Onboarding flow, width: 480}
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
          - {kind: chips, labels: [Screens, Connectors, Comments]}
          - {kind: button, label: Add shape, icon: plus}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [X 140, Y 96, Zoom 100%]}
          - {kind: switch, label: Snap, checked: true}
      - {kind: swatches, label: Fill, colors: ["#4c6ef5", "#15aabf", "#40c057", "#fab005", "#fa5252", "#868e96"]}
      - kind: canvas
        width: 436
        height: 220
        children:
          - {kind: item, look: shape, label: Welcome, at: [16, 16], size: [120, 56]}
          - {kind: item, look: shape, label: Create account, at: [158, 16], size: [120, 56]}
          - {kind: item, look: shape, label: Verify email, at: [300, 16], size: [120, 56]}
          - {kind: item, look: shape, label: Invite the team, at: [16, 88], size: [190, 56]}
          - {kind: item, look: shape, label: Pick a plan, at: [230, 88], size: [190, 56]}
          - {kind: item, look: shape, label: Rectangle 2, at: [222, 162], size: [92, 42]}
          - {kind: item, look: shape, label: Rectangle 1, at: [328, 162], size: [92, 42], menu: shape}
