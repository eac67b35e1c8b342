- id: context_menu-mui-v2-T01
  name: Scroll a chart's menu to its settings
  canonical_type: context_menu
  implementation_source: mui
  task_template: scroll_find
  family: widget-settings
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: off_center
    scale: small
    instances: "1"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: true
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Open settings]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Store performance, width: 740}
    shell: {app: commerce}
    menus:
      widget:
        max_rows: 8
        items:
          - {label: Refresh, icon: refresh}
          - {label: Duplicate widget, icon: copy}
          - {label: Move up, icon: arrow-up}
          - {label: Move down, icon: arrow-down}
          - {label: Change visualization, icon: chart}
          - {label: Change date range, icon: calendar}
          - {label: Filter by channel, icon: filter}
          - {label: View as table, icon: table}
          - {label: Add annotation, icon: message}
          - {label: Create alert, icon: bell}
          - {label: Copy link, icon: link}
          - {label: Export data, icon: download}
          - {label: Save as image, icon: image}
          - {label: Pin to home, icon: pin}
          - {label: Edit widget, icon: edit}
          - {label: Open settings, icon: settings}
          - {label: View change log, icon: history}
          - {label: Remove widget, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Last 30 days, Online store, Europe]}
          - {kind: switch, label: Include tax, checked: true}
          - {kind: button, label: Filters, icon: filter}
          - {kind: button, label: Share, icon: share}
      - kind: box
        dir: row
        children:
          - kind: box
            dir: grid
            cols: 2
            children:
              - {kind: item, look: card, label: Visitors, media: chart, lines: ["92,400 sessions"]}
              - {kind: item, look: card, label: Basket size, media: bars, lines: ["2.7 products an order"]}
              - kind: item
                look: card
                label: Sales chart
                media: chart
                lines: ["$184,781 after refunds"]
                menu: widget
              - {kind: item, look: card, label: Busy hours, media: heatmap, lines: ["Peak at 20:00 on Sundays"]}
          - kind: box
            title: Insights
            width: 190
            children:
              - {kind: banner, text: Mobile orders rose 12%., tone: success}
              - {kind: banner, text: Six products are low on stock., tone: warning}
              - {kind: stat, label: Conversion, value: "3.4%", meta: "+0.2 points"}
              - {kind: stat, label: Repeat buyers, value: "41%", meta: "+3 points"}
      - {kind: text, text: Orders are imported every 15 minutes. Times are in UTC.}
