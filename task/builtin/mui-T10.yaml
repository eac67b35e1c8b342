- id: context_menu-mui-T10
  name: Rotate a shape through three menu levels
  canonical_type: context_menu
  implementation_source: mui
  task_template: hierarchical_path_select
  family: shape-rotate
  scene_context:
    theme: light
    spacing: compact
    layout: isolated_card
    placement: center
    scale: small
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Transform, Rotate, "90° clockwise"]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Logo sketch, width: 420}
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
      - kind: canvas
        width: 376
        height: 200
        children:
          - {kind: item, look: shape, label: Rectangle 1, at: [128, 68], size: [120, 64], menu: shape}
