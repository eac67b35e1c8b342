- id: context_menu-mui-v2-T12
  name: Find an export by its shortcut
  canonical_type: context_menu
  implementation_source: mui
  task_template: match_reference
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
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
      target_state: {last_activated_item_path: [Export JSON]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Webhook deliveries, width: 660}
    shell: {app: ops}
    menus:
      payload:
        items:
          - {label: Copy value, shortcut: Ctrl+C}
          - {label: Copy path, shortcut: Ctrl+Shift+P}
          - {label: Export JSON, shortcut: Ctrl+Alt+J}
          - {label: Export CSV, shortcut: Ctrl+Alt+C}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: ["1,204 delivered", "3 failed", p95 180 ms]}
          - {kind: switch, label: Live tail, checked: true}
          - {kind: button, label: Replay, icon: restart}
      - kind: box
        dir: row
        children:
          - kind: box
            width: 240
            children:
              - kind: item
                look: card
                label: Delivery log
                icon: terminal
                lines: ["10:42:07 order.paid 200", "10:42:01 order.created 200", "10:41:48 refund.issued 200"]
              - kind: item
                look: card
                label: Error log
                icon: alert
                lines: ["09:15:32 stock.low 504", "08:57:10 stock.low 504", "07:03:44 order.paid 429"]
              - {kind: item, look: card, label: Throughput, icon: activity, media: bars}
          - kind: box
            children:
              - {kind: reference, shortcut: Ctrl+Alt+J}
              - kind: box
                title: Latest request
                children:
                  - kind: item
                    look: pane
                    label: Payload preview
                    icon: code
                    meta: "142 B"
                    media: code
                    lines:
                      - "{"
                      - "  \"event\": \"order.paid\","
                      - "  \"order\": \"ord_58213\","
                      - "  \"amount\": 12900,"
                      - "  \"currency\": \"EUR\","
                      - "  \"attempt\": 1"
                      - "}"
                    menu: payload
                  - {kind: text, text: Signed with the key that ends in 7f3a.}
