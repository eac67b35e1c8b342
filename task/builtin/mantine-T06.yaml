- id: context_menu-mantine-T06
  name: Scroll a report's menu to download a PDF
  canonical_type: context_menu
  implementation_source: mantine
  task_template: scroll_find
  family: widget-pdf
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
      target_state: {last_activated_item_path: [Download as PDF]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Service dashboard, width: 720}
    shell: {app: support}
    menus:
      widget:
        max_rows: 8
        items:
          - kind: group
            label: Data
            items:
              - {label: Refresh, icon: refresh}
              - {label: Change timeframe, icon: calendar}
              - {label: Filter by team, icon: filter}
              - {label: Show as table, icon: table}
              - {label: Export data, icon: database}
          - kind: group
            label: Layout
            items:
              - {label: Rename, icon: edit}
              - {label: Duplicate, icon: copy}
              - {label: Make wider, icon: columns}
              - {label: Move to top, icon: arrow-up}
              - {label: Hide legend, icon: eye-off}
          - kind: group
            label: Share
            items:
              - {label: Copy link, icon: link}
              - {label: Send to managers, icon: send}
              - {label: Schedule delivery, icon: clock}
              - {label: Embed, icon: code}
          - kind: group
            label: Download
            items:
              - {label: Download as PNG, icon: image}
              - {label: Download as CSV, icon: download}
              - {label: Download as PDF, icon: file-text}
              - {label: Print, icon: printer}
          - kind: group
            label: Manage
            items:
              - {label: View history, icon: history}
              - {label: Remove widget, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - kind: box
            width: 170
            children:
              - {kind: stat, label: Solved, value: "2,184", meta: In May}
              - {kind: stat, label: Reopened, value: "3.1%", meta: Down from 3.8%}
              - {kind: stat, label: Rating, value: "4.7", meta: Out of 5}
          - kind: box
            dir: grid
            cols: 2
            children:
              - {kind: item, look: card, label: Ticket volume, media: chart, lines: ["74 a day"]}
              - {kind: item, look: card, label: Monthly report, media: bars, lines: [May is ready], menu: widget}
              - {kind: item, look: card, label: Busy hours, media: heatmap, lines: ["Peak at 10:00"]}
              - {kind: item, look: card, label: Reply time, media: bars, lines: [Median 52 min]}
