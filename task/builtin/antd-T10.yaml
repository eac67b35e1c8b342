- id: context_menu-antd-T10
  name: Set an editor's three view options
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_many
  family: editor-options
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: bottom_left
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Show line numbers: true, Word wrap: true, Minimap: false}}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: totals.py, width: 520}
    shell: {app: code}
    menus:
      editor:
        items:
          - {label: Undo, shortcut: Ctrl+Z}
          - {label: Redo, shortcut: Ctrl+Y}
          - kind: submenu
            label: View options
            items:
              - {kind: check, label: Show line numbers}
              - {kind: check, label: Word wrap, checked: true}
              - {kind: check, label: Minimap, checked: true}
    body:
      - kind: item
        look: pane
        label: Editor
        icon: code
        meta: Python
        media: code
        lines:
          - "def total(lines, tax_rate):"
          - "    net = 0"
          - "    for line in lines:"
          - "        net += line.price * line.quantity"
          - "    return round(net * (1 + tax_rate), 2)"
        menu: editor
