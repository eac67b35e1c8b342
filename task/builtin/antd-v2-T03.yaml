- id: context_menu-antd-v2-T03
  name: Set four view options on the second editor
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_many
  family: editor-options
  scene_context:
    theme: light
    spacing: compact
    layout: drawer_flow
    placement: off_center
    scale: small
    instances: "2"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: drawer
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Line numbers: true, Word wrap: true, Diagnostics: true, Minimap: false}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Sandbox B
  scene:
    frame: {kind: drawer, title: Editor preferences, width: 480, side: right, footer: [Close]}
    shell: {app: code}
    menus:
      editor:
        items:
          - Format document
          - kind: submenu
            label: View
            items:
              - {kind: check, label: Line numbers}
              - {kind: check, label: Word wrap}
              - {kind: check, label: Diagnostics}
              - {kind: check, label: Minimap, checked: true}
          - kind: submenu
            label: Theme
            items:
              - {kind: radio, label: Colour scheme, options: [Paper, Slate, High contrast], value: Paper}
          - kind: submenu
            label: Indentation
            items:
              - {kind: radio, label: Indent with, options: [Spaces, Tabs], value: Spaces}
    body:
      - {kind: text, text: Changes apply at once to every open file in this workspace.}
      - {kind: chips, labels: [TypeScript, UTF-8, LF, Prettier]}
      - kind: item
        look: pane
        label: Sandbox A
        icon: code
        meta: retry.ts
        media: code
        lines: [const retries = 3, "for (let i = 0; i < retries; i++) {", "  if (await connect(host)) break", "}"]
        menu: editor
        state: {checked: {Line numbers: true, Minimap: false}}
      - kind: item
        look: pane
        label: Sandbox B
        icon: code
        meta: cache.ts
        media: code
        lines: [const ttl = 30_000, "if (Date.now() - entry.at > ttl) {", "  cache.delete(entry.key)", "}"]
        menu: editor
      - kind: box
        title: All editors
        children:
          - {kind: slider, label: Font size, value: 40}
          - {kind: switch, label: Sync across devices, checked: true}
          - {kind: switch, label: Format on save, checked: true}
          - {kind: switch, label: Font ligatures}
