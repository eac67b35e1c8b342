- id: context_menu-mantine-v2-T06
  name: Set four view options on the second inspector
  canonical_type: context_menu
  implementation_source: mantine
  task_template: select_many
  family: editor-view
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
      target_state: {checked_items: {Show preview: true, Show toolbar: false, Spell check: true, Word wrap: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Inspector B
  scene:
    frame: {kind: drawer, title: Preview settings, width: 460, side: right, footer: [Close]}
    shell: {app: mail}
    menus:
      inspector:
        items:
          - {label: Undo, icon: undo}
          - kind: submenu
            label: View
            icon: eye
            items:
              - {kind: check, label: Show preview}
              - {kind: check, label: Show toolbar, checked: true}
              - {kind: check, label: Spell check}
              - {kind: check, label: Word wrap}
          - {label: Inspect DOM, icon: code}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Welcome email, HTML, "600 px"]}
          - {kind: button, label: Send a test, icon: send}
      - kind: item
        look: pane
        label: Inspector A
        icon: code
        meta: header.html
        media: code
        lines: ["<header>", "  <h1>Welcome aboard</h1>", "  <p>Your workspace is ready.</p>", "</header>"]
        menu: inspector
        state: {checked: {Show preview: true, Word wrap: true}}
      - kind: item
        look: pane
        label: Inspector B
        icon: code
        meta: footer.html
        media: code
        lines:
          - "<footer>"
          - "  <p>Questions? Just reply.</p>"
          - "  <a href=\"/preferences\">Unsubscribe</a>"
          - "</footer>"
        menu: inspector
      - kind: box
        title: Rendering
        children:
          - {kind: slider, label: Zoom, value: 50}
          - {kind: switch, label: Load remote images, checked: true}
          - {kind: switch, label: Simulate a dark inbox}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Size, value: "38 kB", meta: Clipped above 102 kB}
          - {kind: stat, label: Spam score, value: "0.4", meta: Lower is better}
      - {kind: banner, text: Some mail apps ignore web fonts., tone: info}
