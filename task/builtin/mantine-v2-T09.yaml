- id: context_menu-mantine-v2-T09
  name: Find a key action by its shortcut
  canonical_type: context_menu
  implementation_source: mantine
  task_template: match_reference
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: top_right
    scale: small
    instances: "1"
    guidance: mixed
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
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Copy key]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Configuration entry, width: 600}
    shell: {app: code}
    menus:
      key:
        items:
          - {label: Copy value, shortcut: Ctrl+C}
          - {label: Copy key, shortcut: Ctrl+Shift+K}
          - {label: Copy path, shortcut: Ctrl+Shift+P}
          - {label: Open in new tab, shortcut: Ctrl+Enter}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Production, Checkout, Revision 18]}
          - {kind: button, label: Edit entry, icon: edit}
      - {kind: reference, shortcut: Ctrl+Shift+K}
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Schema preview
            icon: list
            badges: [Live]
            lines: [Whole number, From 1 to 120]
          - kind: item
            look: card
            label: Value preview
            icon: code
            badges: [Live]
            lines: ["30 seconds", Was 45 until May]
          - kind: item
            look: card
            label: Key preview
            icon: key
            badges: [Live]
            lines: [payment.timeout, Read by 4 services]
            menu: key
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Reads today, value: "52,310", meta: "99% from cache"}
          - {kind: stat, label: Last changed, value: "27 May", meta: By the Payments team}
      - {kind: switch, label: Notify owners of changes, checked: true}
