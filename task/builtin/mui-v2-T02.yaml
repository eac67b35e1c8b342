- id: context_menu-mui-v2-T02
  name: Find a link action by its shortcut
  canonical_type: context_menu
  implementation_source: mui
  task_template: match_reference
  family: shortcut-copy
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
      target_state: {last_activated_item_path: [Copy link]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Share this article, width: 520}
    shell: {app: docs}
    menus:
      link:
        items:
          - {label: Copy, shortcut: Ctrl+C}
          - {label: Copy link, shortcut: Ctrl+Shift+L}
          - {label: Copy as Markdown, shortcut: Ctrl+M}
          - {label: Open in new tab, shortcut: Ctrl+Enter}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Published, Help centre, English]}
          - {kind: button, label: Edit, icon: edit}
      - {kind: reference, shortcut: Ctrl+Shift+L}
      - kind: item
        look: pane
        label: Link preview
        icon: link
        meta: "200 OK"
        media: photo
        lines: [Getting started with shared calendars, help.example.com/calendars/start]
        menu: link
      - kind: box
        dir: row
        children:
          - kind: item
            look: card
            label: Search snippet
            icon: search
            badges: [Indexed]
            lines: [Set up a calendar for your team in five minutes.]
          - kind: item
            look: card
            label: Email summary
            icon: mail
            badges: [Queued]
            lines: [Goes out with the Thursday digest.]
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Track clicks, checked: true}
          - {kind: switch, label: Use a short address}
