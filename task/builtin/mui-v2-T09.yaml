- id: context_menu-mui-v2-T09
  name: Back out of purging a cache shard
  canonical_type: context_menu
  implementation_source: mui
  task_template: confirm_cancel
  scene_context:
    theme: dark
    spacing: compact
    layout: modal_flow
    placement: center
    scale: small
    instances: "3"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    precision_surface: discrete
    secondary_supporting_primitive: dialog
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {cancelled_action_path: [Purge cache], confirmation_result: cancelled}
      require_confirm: true
      confirm_control: Cancel
      require_correct_instance: true
      target_instance_label_or_id: Cache shard 2
  scene:
    frame: {kind: modal, title: Server maintenance, width: 660, footer: [Close, Schedule restart]}
    shell: {app: ops}
    menus:
      shard:
        items:
          - {label: Copy shard ID, icon: copy}
          - {label: Open metrics, icon: chart}
          - {kind: divider}
          - kind: confirm
            label: Purge cache…
            icon: trash
            danger: true
            prompt: Every entry on this shard will be dropped.
            ok: Purge
            cancel: Cancel
    body:
      - {kind: banner, text: "The maintenance window closes at 04:00 UTC.", tone: warning}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Hit rate, value: "96.2%", meta: Last hour}
          - {kind: stat, label: Memory, value: "19.1 GB", meta: of 24 GB}
          - {kind: stat, label: Evictions, value: "312", meta: Per minute}
          - {kind: stat, label: Clients, value: "84", meta: Connected}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [us-east, In-memory, "3 nodes"]}
          - {kind: button, label: Take snapshot, icon: camera}
      - kind: item
        label: Cache shard 1
        icon: database
        meta: "6.4 GB"
        badges: [Healthy]
        lines: ["1.92 million keys, slots 0 to 5460"]
        menu: shard
      - kind: item
        label: Cache shard 2
        icon: database
        meta: "6.1 GB"
        badges: [Healthy]
        lines: ["1.87 million keys, slots 5461 to 10922"]
        menu: shard
      - kind: item
        label: Cache shard 3
        icon: database
        meta: "6.6 GB"
        badges: [Healthy]
        lines: ["1.98 million keys, slots 10923 to 16383"]
        menu: shard
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Warm up after restart, checked: true}
          - {kind: switch, label: Pause alerts}
      - {kind: slider, label: Memory ceiling, value: 80}
