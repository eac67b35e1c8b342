- id: context_menu-mui-v2-T13
  name: Change one project's visibility
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_one
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: off_center
    scale: small
    instances: "3"
    guidance: text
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
      predicate_type: equals
      target_state: {radio_groups: {Visibility: Internal}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Card 2
  scene:
    frame: {kind: card, title: Project board, width: 620}
    shell: {app: workspace}
    menus:
      project:
        items:
          - Open
          - {kind: divider}
          - {kind: radio, label: Visibility, options: [Public, Internal, Private], value: Public}
          - {kind: divider}
          - Move
          - Archive
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Design team, Active, Recently edited]}
          - {kind: button, label: New project, icon: plus, primary: true}
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Card 1
            meta: Today
            badges: [Web]
            media: blocks
            lines: [Pricing page refresh, "14 files, 5 editors"]
            menu: project
          - kind: item
            look: card
            label: Card 2
            meta: Monday
            badges: [Brand]
            media: blocks
            lines: [Icon library, "212 files, 3 editors"]
            menu: project
          - kind: item
            look: card
            label: Card 3
            meta: Friday
            badges: [Mobile]
            media: blocks
            lines: [Tablet layouts, "37 files, 4 editors"]
            menu: project
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Show covers, checked: true}
          - {kind: switch, label: Group by team}
      - {kind: banner, text: Guests from two partner agencies can comment on this board., tone: info}
