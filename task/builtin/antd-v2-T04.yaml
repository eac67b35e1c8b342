- id: context_menu-antd-v2-T04
  name: Reset a dashboard layout and confirm
  canonical_type: context_menu
  implementation_source: antd
  task_template: confirm_cancel
  family: reset-layout
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: off_center
    scale: default
    instances: "1"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {confirmed_action_path: [Reset layout], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Reset
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Home screen layout, width: 740, footer: [Discard, Publish]}
    shell: {app: analytics}
    menus:
      preview:
        items:
          - {label: Add widget, icon: plus}
          - {label: Arrange automatically, icon: grid}
          - {kind: divider}
          - kind: confirm
            label: Reset layout…
            icon: undo
            danger: true
            prompt: "Put every widget back in its default place?"
            ok: Reset
            cancel: Cancel
    body:
      - {kind: chips, labels: [Revenue, Sign-ups, Retention, Funnel, Top pages, Live visitors]}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Section order
            width: 170
            children:
              - {kind: item, label: Key figures, icon: drag}
              - {kind: item, label: Traffic, icon: drag}
              - {kind: item, label: Conversions, icon: drag}
              - {kind: item, label: Campaigns, icon: drag}
          - kind: item
            look: pane
            label: Dashboard preview
            meta: Desktop
            media: blocks
            lines: ["12 columns, 6 widgets"]
            menu: preview
          - kind: box
            title: Display
            width: 170
            children:
              - {kind: switch, label: Widget titles, checked: true}
              - {kind: switch, label: Legends, checked: true}
              - {kind: switch, label: Snap to grid, checked: true}
              - {kind: switch, label: Auto-refresh}
              - {kind: switch, label: Borders}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Column gap, value: 30}
          - {kind: slider, label: Row height, value: 55}
          - {kind: slider, label: Corner radius, value: 20}
      - {kind: banner, text: This layout is shared with 14 people in the Growth team., tone: info}
