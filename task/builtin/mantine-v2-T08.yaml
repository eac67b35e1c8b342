- id: context_menu-mantine-v2-T08
  name: Reset a widget's tiles and confirm
  canonical_type: context_menu
  implementation_source: mantine
  task_template: confirm_cancel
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
      target_state: {confirmed_action_path: [Reset tiles], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Reset
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Start page widget, width: 720, footer: [Discard, Apply]}
    shell: {app: workspace}
    menus:
      preview:
        items:
          - {label: Add tile, icon: plus}
          - {label: Auto-arrange, icon: grid}
          - {kind: divider}
          - kind: confirm
            label: Reset tiles…
            icon: undo
            danger: true
            prompt: "Restore the original set of tiles?"
            ok: Reset
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Everyone, Desktop, Two rows]}
          - {kind: button, label: Copy from a team, icon: copy}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Tiles
            width: 160
            children:
              - {kind: switch, label: Calendar, checked: true}
              - {kind: switch, label: Inbox, checked: true}
              - {kind: switch, label: Approvals, checked: true}
              - {kind: switch, label: Weather}
              - {kind: switch, label: Time off}
          - kind: item
            look: pane
            label: Widget preview
            meta: Medium
            media: blocks
            lines: [As members see it after signing in]
            menu: preview
          - kind: box
            title: Spacing
            width: 180
            children:
              - {kind: slider, label: Between tiles, value: 35}
              - {kind: slider, label: Inner padding, value: 50}
              - {kind: slider, label: Rounding, value: 25}
      - kind: box
        dir: row
        children:
          - kind: swatches
            label: Tile colour
            colors: ["#228be6", "#15aabf", "#12b886", "#fab005", "#fa5252", "#7950f2"]
          - {kind: swatches, label: Background, colors: ["#ffffff", "#f1f3f5", "#e7f5ff", "#fff9db", "#212529"]}
      - {kind: banner, text: Members can still hide tiles on their own start page., tone: info}
