- id: context_menu-mui-v2-T14
  name: Set four view options on the second panel
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_many
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: off_center
    scale: small
    instances: "2"
    guidance: text
    clutter: high
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Preview: true, Toolbar: false, Word wrap: true, Errors: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Panel B
  scene:
    frame: {kind: card, title: Inspector, width: 740}
    shell: {app: code}
    menus:
      panel:
        items:
          - {label: Refresh, icon: refresh}
          - kind: submenu
            label: View
            icon: eye
            items:
              - {kind: check, label: Preview}
              - {kind: check, label: Toolbar, checked: true}
              - {kind: check, label: Word wrap}
              - {kind: check, label: Errors}
          - {label: Open in split view, icon: columns}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [checkout-web, Port 5173, Source maps]}
          - {kind: button, label: Pause, icon: pause}
          - {kind: button, label: Clear console, icon: ban}
      - kind: box
        dir: row
        children:
          - kind: item
            look: pane
            label: Panel A
            icon: code
            meta: cart.css
            media: code
            lines: [".cart {", "  display: grid;", "  gap: 12px;", "  padding: 16px 24px;", "}"]
            menu: panel
            state: {checked: {Preview: true, Errors: true}}
          - kind: item
            look: pane
            label: Panel B
            icon: code
            meta: price.css
            media: code
            lines: [".price {", "  font-weight: 600;", "  text-align: right;", "  color: var(--ink);", "}"]
            menu: panel
      - kind: box
        dir: row
        children:
          - kind: box
            title: Debugging
            children:
              - {kind: switch, label: Disable cache, checked: true}
              - {kind: switch, label: Preserve log}
              - {kind: switch, label: Highlight repaints}
          - kind: box
            title: Emulation
            children:
              - {kind: slider, label: Network throttle, value: 30}
              - {kind: slider, label: CPU slowdown, value: 15}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Requests, value: "46"}
          - {kind: stat, label: Transferred, value: "612 kB"}
          - {kind: stat, label: First paint, value: "0.8 s"}
          - {kind: stat, label: Warnings, value: "2"}
