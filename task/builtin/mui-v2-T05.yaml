- id: context_menu-mui-v2-T05
  name: Confirm the reset of a wallboard's layout
  canonical_type: context_menu
  implementation_source: mui
  task_template: confirm_cancel
  family: reset-layout
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: center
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
    frame: {kind: card, title: Wallboard settings, width: 740, footer: [Close, Publish]}
    shell: {app: support}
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
            prompt: "Discard your arrangement and start over?"
            ok: Reset
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Open tickets, Wait time, Agents online, Satisfaction, Backlog]}
          - {kind: button, label: Browse widgets, icon: grid}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Screen
            width: 180
            children:
              - {kind: slider, label: Text size, value: 60}
              - {kind: slider, label: Gutter, value: 25}
              - {kind: slider, label: Brightness, value: 80}
          - kind: item
            look: pane
            label: Dashboard preview
            meta: "16:9"
            media: blocks
            lines: [Shown on the second-floor display]
            menu: preview
          - kind: box
            title: Visibility
            width: 170
            children:
              - {kind: switch, label: Clock, checked: true}
              - {kind: switch, label: Queue names, checked: true}
              - {kind: switch, label: Targets}
              - {kind: switch, label: Trend arrows, checked: true}
              - {kind: switch, label: Logo}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Refreshes every, value: "30 s"}
          - {kind: stat, label: Screens paired, value: "3"}
          - {kind: stat, label: Last published, value: Monday}
      - {kind: banner, text: Paired screens pick up a new layout within a minute., tone: info}
