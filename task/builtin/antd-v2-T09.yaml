- id: context_menu-antd-v2-T09
  name: Scroll a widget's menu to its diagnostics
  canonical_type: context_menu
  implementation_source: antd
  task_template: scroll_find
  family: widget-diagnostics
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: top_right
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
      target_state: {last_activated_item_path: [Open diagnostics]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Commercial overview, width: 740}
    shell: {app: analytics}
    menus:
      widget:
        max_rows: 9
        items:
          - kind: group
            label: Data
            items:
              - {label: Refresh, icon: refresh}
              - {label: Change date range, icon: calendar}
              - {label: Edit query, icon: code}
              - {label: Filter segments, icon: filter}
              - {label: View as table, icon: table}
          - kind: group
            label: Appearance
            items:
              - {label: Change visualization, icon: chart}
              - {label: Edit title, icon: edit}
              - {label: Resize, icon: move}
              - {label: Hide legend, icon: eye-off}
          - kind: group
            label: Organise
            items:
              - {label: Duplicate widget, icon: copy}
              - {label: Add annotation, icon: message}
              - {label: Pin to home, icon: pin}
              - {label: Move to board, icon: arrow-right}
          - kind: group
            label: Share
            items:
              - {label: Copy link, icon: link}
              - {label: Download image, icon: download}
              - {label: Schedule email, icon: mail}
          - kind: group
            label: Advanced
            items:
              - {label: Open settings, icon: settings}
              - {label: Open diagnostics, icon: activity}
              - {label: View change log, icon: history}
              - {label: Remove widget, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [This quarter, All regions, Self-serve, USD]}
          - {kind: switch, label: Compare periods, checked: true}
          - {kind: button, label: Add widget, icon: plus}
      - kind: box
        dir: row
        children:
          - kind: box
            dir: grid
            cols: 2
            children:
              - {kind: item, look: card, label: Bookings trend, media: chart, lines: [Up 8% on last quarter]}
              - kind: item
                look: card
                label: Revenue heatmap
                media: heatmap
                lines: [Busiest on Tuesday mornings]
                menu: widget
              - {kind: item, look: card, label: Plan mix, media: bars, lines: [Team plan leads with 46%]}
              - kind: item
                look: card
                label: Churn by cohort
                media: heatmap
                lines: [March cohort is the steadiest]
          - kind: box
            width: 150
            children:
              - {kind: stat, label: Recurring income, value: "$412k", meta: "+4.2%"}
              - {kind: stat, label: New accounts, value: "1,284", meta: "+96"}
              - {kind: stat, label: Expansion, value: "$38k", meta: "+1.9%"}
              - {kind: stat, label: Refund rate, value: "0.8%", meta: No change}
      - {kind: banner, text: "Figures for today are partial until the 18:00 import.", tone: info}
