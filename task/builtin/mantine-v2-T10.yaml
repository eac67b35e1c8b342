- id: context_menu-mantine-v2-T10
  name: Mark one alert as critical
  canonical_type: context_menu
  implementation_source: mantine
  task_template: toggle_state
  scene_context:
    theme: light
    spacing: compact
    layout: nested_scroll
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Mark critical: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Alert row 3
  scene:
    frame: {kind: card, title: Alerts, width: 700}
    shell: {app: security}
    menus:
      alert:
        items:
          - {label: Open, icon: external}
          - kind: submenu
            label: Status
            icon: flag
            items:
              - {kind: check, label: Mark critical}
              - {kind: check, label: Acknowledge}
              - {kind: check, label: Suppress}
          - {label: Assign, icon: user}
          - {label: Mute, icon: bell-off}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Unresolved, Last 6 hours, All sources]}
          - {kind: switch, label: Group repeats, checked: true}
          - {kind: button, label: New rule, icon: plus}
      - kind: box
        dir: row
        children:
          - kind: box
            height: 340
            children:
              - kind: item
                label: Alert row 1
                icon: alert
                meta: "09:41"
                badges: [Medium]
                lines: [Sign-in from a new country]
                menu: alert
              - kind: item
                label: Alert row 2
                icon: alert
                meta: "09:17"
                badges: [High]
                lines: [Storage bucket made public]
                menu: alert
              - kind: item
                label: Alert row 3
                icon: alert
                meta: "08:52"
                badges: [Medium]
                lines: [Forty failed sign-ins in a minute]
                menu: alert
              - kind: item
                label: Alert row 4
                icon: alert
                meta: "07:30"
                badges: [High]
                lines: [Admin role granted out of hours]
                menu: alert
              - kind: box
                title: Resolved
                children:
                  - {kind: item, label: Certificate renewed, icon: check, meta: "06:12"}
                  - {kind: item, label: Stale key disabled, icon: check, meta: "05:48"}
                  - {kind: item, label: Port scan blocked, icon: check, meta: "04:20"}
                  - {kind: item, label: Laptop encrypted, icon: check, meta: Yesterday}
                  - {kind: item, label: Phishing mail removed, icon: check, meta: Yesterday}
                  - {kind: item, label: Firewall rule reviewed, icon: check, meta: Yesterday}
                  - {kind: item, label: Guest account expired, icon: check, meta: Monday}
          - kind: box
            width: 190
            children:
              - {kind: stat, label: Unresolved, value: "4", meta: Down from six}
              - {kind: stat, label: Time to triage, value: "11 min", meta: Median}
              - {kind: item, look: card, label: Volume, meta: "24 h", media: bars}
              - {kind: slider, label: Sensitivity, value: 70}
      - {kind: banner, text: "Paging goes to the Security team until 18:00 UTC.", tone: info}
