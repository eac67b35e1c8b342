- id: context_menu-mantine-v2-T11
  name: Mark a planning card as a blocker
  canonical_type: context_menu
  implementation_source: mantine
  task_template: select_one
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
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
      target_state: {radio_groups: {Priority: Blocker}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Card 2
  scene:
    frame: {kind: card, title: Planning board, width: 640}
    shell: {app: projects}
    menus:
      card:
        items:
          - Open
          - {kind: divider}
          - {kind: radio, label: Priority, options: [Low, Medium, High, Blocker], value: High}
          - {kind: divider}
          - Move
          - Archive
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Release 3.0, Web team]}
          - {kind: switch, label: Show estimates, checked: true}
          - {kind: button, label: Add story, icon: plus, primary: true}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Up next
            children:
              - kind: item
                look: card
                label: Card 1
                meta: "5 pts"
                badges: [Accounts]
                lines: [Single sign-on for teams]
                menu: card
              - kind: item
                look: card
                label: Card 2
                meta: "8 pts"
                badges: [Billing]
                lines: [Move invoices to the new tax rules]
                menu: card
              - kind: item
                look: card
                label: Card 3
                meta: "3 pts"
                badges: [Search]
                lines: [Suggest recent queries]
                menu: card
          - kind: box
            title: Release health
            width: 240
            children:
              - {kind: item, look: card, label: Scope added, meta: Week 2, media: chart}
              - {kind: stat, label: Velocity, value: "31 pts", meta: Average of 4 sprints}
              - {kind: stat, label: Code freeze, value: "27 June", meta: "9 working days away"}
