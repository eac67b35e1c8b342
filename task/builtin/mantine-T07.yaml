- id: context_menu-mantine-T07
  name: Set a Markdown editor's four view options
  canonical_type: context_menu
  implementation_source: mantine
  task_template: select_many
  family: editor-view
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Show preview: true, Show toolbar: false, Spell check: true, Word wrap: true}}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Writing preferences, width: 520}
    shell: {app: docs}
    menus:
      editor:
        items:
          - {label: Undo, shortcut: Ctrl+Z}
          - {label: Redo, shortcut: Ctrl+Y}
          - kind: submenu
            label: View
            items:
              - {kind: check, label: Show preview}
              - {kind: check, label: Show toolbar, checked: true}
              - {kind: check, label: Spell check}
              - {kind: check, label: Word wrap, checked: true}
    body:
      - kind: item
        look: pane
        label: Markdown editor
        icon: file-text
        meta: changes.md
        media: code
        lines:
          - "# Version 2.4"
          - Search now looks inside attachments.
          - "## Fixed"
          - "- Tables keep their column widths"
          - "- Pasted links keep their titles"
        menu: editor
