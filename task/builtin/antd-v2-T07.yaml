- id: context_menu-antd-v2-T07
  name: Raise an incident card's priority
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_one
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {radio_groups: {Priority: Critical}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Card 3
  scene:
    frame: {kind: card, title: Incident board, width: 740}
    shell: {app: ops}
    menus:
      incident:
        items:
          - Open
          - {kind: divider}
          - {kind: radio, label: Priority, options: [Low, Medium, High, Critical], value: High}
          - {kind: divider}
          - Assign
          - Archive
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Production, Last 24 hours, All services]}
          - {kind: switch, label: My team only}
          - {kind: button, label: Declare incident, icon: plus, primary: true}
      - kind: box
        title: Investigating
        dir: row
        children:
          - kind: item
            look: card
            label: Card 1
            meta: "08:12"
            badges: [Payments]
            lines: [Checkout is timing out]
            menu: incident
          - kind: item
            look: card
            label: Card 2
            meta: "08:47"
            badges: [Search]
            lines: [Index is 20 min behind]
            menu: incident
          - kind: item
            look: card
            label: Card 3
            meta: "09:05"
            badges: [Identity]
            lines: [Sign-in codes are late]
            menu: incident
          - kind: item
            look: card
            label: Card 4
            meta: "09:31"
            badges: [Edge]
            lines: [Cache misses doubled]
            menu: incident
      - kind: box
        title: Monitoring
        dir: row
        children:
          - kind: item
            look: card
            label: Queue backlog
            meta: "05:20"
            badges: [Platform]
            lines: [Workers scaled to 24]
          - {kind: item, look: card, label: Slow exports, meta: "06:02", badges: [Data], lines: [Query plan pinned]}
          - kind: item
            look: card
            label: Webhook retries
            meta: "07:44"
            badges: [Payments]
            lines: [Partner fixed their TLS]
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Time to acknowledge, value: "4 min", meta: Target 5 min}
          - {kind: stat, label: Time to resolve, value: "52 min", meta: "Median, 30 days"}
          - {kind: stat, label: On call, value: Platform, meta: "Until 18:00 UTC"}
