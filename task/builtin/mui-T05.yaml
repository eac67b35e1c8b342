- id: context_menu-mui-T05
  name: Scroll a widget's menu to its settings
  canonical_type: context_menu
  implementation_source: mui
  task_template: scroll_find
  family: widget-settings
  scene_context:
    theme: light
    spacing: comfortable
    layout: dashboard
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: medium
  difficulty: {difficulty_bucket: mid, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Open settings]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Weekly dashboard, width: 640}
    shell: {app: analytics}
    menus:
      widget:
        max_rows: 7
        items:
          - {label: Refresh, icon: refresh}
          - {label: Duplicate widget, icon: copy}
          - {label: Move up, icon: arrow-up}
          - {label: Move down, icon: arrow-down}
          - {label: Change visualization, icon: chart}
          - {label: Export data, icon: download}
          - {label: Change date range, icon: calendar}
          - {label: Add filter, icon: filter}
          - {label: Set a goal, icon: flag}
          - {label: Show as table, icon: table}
          - {label: Copy link, icon: link}
          - {label: Email a snapshot, icon: mail}
          - {label: Open full screen, icon: external}
          - {label: Print, icon: printer}
          - {label: Edit widget, icon: edit}
          - {label: Open settings, icon: settings}
          - {label: Hide widget, icon: eye-off}
          - {label: Remove widget, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Week 24, All regions]}
          - {kind: button, label: Add widget, icon: plus}
      - kind: box
        dir: grid
        cols: 2
        children:
          - {kind: item, look: card, label: Sales chart, media: bars, lines: ["$46,200 so far"], menu: widget}
          - {kind: item, look: card, label: Traffic, media: chart, lines: ["21,800 visits"]}
          - {kind: item, look: card, label: Alerts, media: heatmap, lines: ["3 need attention"]}
          - {kind: item, look: card, label: Sign-ups, media: bars, lines: ["312 new accounts"]}
