- id: context_menu-antd-v2-T05
  name: "Start revoking a key, then cancel"
  canonical_type: context_menu
  implementation_source: antd
  task_template: confirm_cancel
  scene_context:
    theme: dark
    spacing: compact
    layout: drawer_flow
    placement: bottom_left
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    precision_surface: discrete
    secondary_supporting_primitive: drawer
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {cancelled_action_path: [Revoke key], confirmation_result: cancelled}
      require_confirm: true
      confirm_control: Cancel
      require_correct_instance: true
      target_instance_label_or_id: API key C9D1
  scene:
    frame: {kind: drawer, title: Service tokens, width: 460, side: left, footer: [Done]}
    shell: {app: security}
    menus:
      key:
        items:
          - {label: Copy key ID, icon: copy}
          - {label: Rename, icon: edit}
          - {kind: divider}
          - kind: confirm
            label: Revoke key…
            icon: ban
            danger: true
            prompt: Services that use this key will lose access.
            ok: Revoke
            cancel: Cancel
    body:
      - {kind: banner, text: Keys older than 90 days should be rotated., tone: warning}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Requests today, value: "182k", meta: Across all keys}
          - {kind: stat, label: Rejected, value: "0.4%", meta: Mostly rate limits}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Production, Active]}
          - {kind: button, label: New key, icon: plus, primary: true}
      - kind: item
        label: API key A1B2
        icon: key
        meta: "2 min ago"
        badges: [Read]
        lines: [Billing exporter]
        menu: key
      - kind: item
        label: API key B7E4
        icon: key
        meta: "1 hour ago"
        badges: [Write]
        lines: [Deploy pipeline]
        menu: key
      - kind: item
        label: API key C9D1
        icon: key
        meta: "3 days ago"
        badges: [Read]
        lines: [Status page]
        menu: key
      - kind: item
        label: API key D3K8
        icon: key
        meta: "5 days ago"
        badges: [Write]
        lines: [Warehouse sync]
        menu: key
      - {kind: switch, label: Email the security team about new keys, checked: true}
