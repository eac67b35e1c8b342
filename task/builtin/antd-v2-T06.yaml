- id: context_menu-antd-v2-T06
  name: Find a file action by its shortcut
  canonical_type: context_menu
  implementation_source: antd
  task_template: match_reference
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: top_right
    scale: small
    instances: "3"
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
      target_state: {last_activated_item_path: [Copy signed URL]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: bundle.tar.gz
  scene:
    frame: {kind: card, title: Release artifacts, width: 500}
    shell: {app: code}
    menus:
      file:
        items:
          - {label: Copy, shortcut: Ctrl+C}
          - {label: Copy path, shortcut: Ctrl+Shift+P}
          - {label: Copy signed URL, shortcut: Ctrl+Shift+U}
          - {label: Copy as Markdown, shortcut: Ctrl+M}
          - {label: Open in new tab, shortcut: Ctrl+Enter}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [v4.12.0, Stable, linux-amd64]}
          - {kind: button, label: Upload, icon: upload}
      - {kind: reference, shortcut: Ctrl+Shift+U}
      - kind: item
        label: sources.tar.gz
        icon: box
        meta: "6.2 MB"
        badges: [Verified]
        lines: ["Uploaded by the release job at 14:02"]
        menu: file
      - kind: item
        label: bundle.tar.gz
        icon: box
        meta: "18.4 MB"
        badges: [Verified]
        lines: ["Uploaded by the release job at 14:05"]
        menu: file
      - kind: item
        label: symbols.tar.gz
        icon: box
        meta: "41.7 MB"
        badges: [Verified]
        lines: ["Uploaded by the release job at 14:06"]
        menu: file
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Downloads, value: "3,208", meta: Since Tuesday}
          - {kind: stat, label: Kept for, value: "90 days", meta: Project default}
      - {kind: switch, label: Allow anonymous downloads}
