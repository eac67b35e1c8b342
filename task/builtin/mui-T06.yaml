- id: context_menu-mui-T06
  name: Copy a link by its shortcut
  canonical_type: context_menu
  implementation_source: mui
  task_template: match_reference
  family: shortcut-copy
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: mixed
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L1}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Copy link]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Embedded page, width: 460}
    shell: {app: docs}
    menus:
      link:
        items:
          - {label: Copy, shortcut: Ctrl+C}
          - {label: Copy link, shortcut: Ctrl+Shift+L}
          - {label: Copy as Markdown, shortcut: Ctrl+M}
          - {label: Open in new tab, shortcut: Ctrl+Enter}
    body:
      - {kind: reference, shortcut: Ctrl+Shift+L}
      - kind: item
        look: pane
        label: Link preview
        icon: link
        media: photo
        lines: [Ten walks along the northern coast, travel.example.com/coast-walks]
        menu: link
