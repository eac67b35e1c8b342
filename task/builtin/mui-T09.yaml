- id: context_menu-mui-T09
  name: Confirm the reset of a dashboard's grid
  canonical_type: context_menu
  implementation_source: mui
  task_template: confirm_cancel
  family: reset-layout
  scene_context:
    theme: light
    spacing: comfortable
    layout: settings_panel
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: high
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {confirmed_action_path: [Reset layout], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Reset
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Customise dashboard, width: 740, footer: [Discard, Save]}
    shell: {app: analytics}
    menus:
      grid:
        items:
          - {label: Add widget, icon: plus}
          - {label: Arrange automatically, icon: grid}
          - {kind: divider}
          - kind: confirm
            label: Reset layout…
            icon: undo
            danger: true
            prompt: "Return the widgets to their default places?"
            ok: Reset
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - kind: item
            look: pane
            label: Dashboard grid
            meta: "4 widgets"
            media: blocks
            lines: [As it appears on a desktop screen]
            menu: grid
          - kind: box
            title: Widgets
            width: 260
            children:
              - {kind: item, label: Revenue, icon: drag, meta: Wide}
              - {kind: item, label: Active users, icon: drag, meta: Small}
              - {kind: item, label: Funnel, icon: drag, meta: Small}
              - {kind: item, label: Top pages, icon: drag, meta: Tall}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Columns, value: 50}
          - {kind: slider, label: Spacing, value: 30}
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Show titles, checked: true}
          - {kind: switch, label: Compact numbers, checked: true}
          - {kind: switch, label: Refresh every minute}
