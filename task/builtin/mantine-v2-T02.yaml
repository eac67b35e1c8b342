- id: context_menu-mantine-v2-T02
  name: Scroll a report's menu to its PDF download
  canonical_type: context_menu
  implementation_source: mantine
  task_template: scroll_find
  family: widget-pdf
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
      target_state: {last_activated_item_path: [Download as PDF]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Finance dashboard, width: 760}
    shell: {app: billing}
    menus:
      widget:
        max_rows: 9
        items:
          - kind: group
            label: View
            items:
              - {label: Refresh, icon: refresh}
              - {label: Change timeframe, icon: calendar}
              - {label: Compare periods, icon: columns}
              - {label: Show as table, icon: table}
              - {label: Open full screen, icon: external}
          - kind: group
            label: Edit
            items:
              - {label: Rename, icon: edit}
              - {label: Change currency, icon: card}
              - {label: Duplicate, icon: copy}
              - {label: Add note, icon: message}
          - kind: group
            label: Share
            items:
              - {label: Copy link, icon: link}
              - {label: Email to team, icon: mail}
              - {label: Schedule delivery, icon: clock}
              - {label: Embed, icon: code}
          - kind: group
            label: Download
            items:
              - {label: Export data, icon: database}
              - {label: Download as CSV, icon: download}
              - {label: Download as PDF, icon: file-text}
              - {label: Download as PNG, icon: image}
              - {label: Print, icon: printer}
          - kind: group
            label: Manage
            items:
              - {label: Hide widget, icon: eye-off}
              - {label: Remove widget, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Fiscal 2026, All entities, Accrual]}
          - {kind: switch, label: Show forecast, checked: true}
          - {kind: button, label: Customise, icon: settings}
      - kind: box
        dir: row
        children:
          - kind: box
            width: 160
            children:
              - {kind: stat, label: Cash, value: "$2.41M", meta: "14 months of runway"}
              - {kind: stat, label: Receivable, value: "$318k", meta: "41 invoices"}
              - {kind: stat, label: Payable, value: "$126k", meta: Due in 30 days}
              - {kind: stat, label: Gross margin, value: "72%", meta: "+1 point"}
          - kind: box
            dir: grid
            cols: 3
            children:
              - {kind: item, look: card, label: Cash flow, media: chart, lines: ["$84k in this week"]}
              - {kind: item, look: card, label: Monthly report, media: bars, lines: [May closed on plan], menu: widget}
              - {kind: item, look: card, label: Expenses, media: bars, lines: [Payroll is 58%]}
              - {kind: item, look: card, label: Late invoices, media: heatmap, lines: ["9 over 60 days"]}
              - {kind: item, look: card, label: Subscriptions, media: chart, lines: ["3,912 active"]}
              - {kind: item, look: card, label: Tax due, media: bars, lines: [Next filing 20 July]}
      - {kind: banner, text: The June books close in 4 working days., tone: warning}
