- id: context_menu-mantine-v2-T05
  name: Match a server action to the reference icon
  canonical_type: context_menu
  implementation_source: mantine
  task_template: match_reference
  family: server-lock
  scene_context:
    theme: light
    spacing: compact
    layout: dashboard_panel
    placement: center
    scale: small
    instances: "3"
    guidance: visual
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
      target_state: {last_activated_item_path: [Lock]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Server 2
  scene:
    frame: {kind: card, title: Production overview, width: 660}
    shell: {app: ops}
    menus:
      server:
        items:
          - {label: Lock, icon: lock}
          - {label: Unlock, icon: unlock}
          - {label: Restart, icon: restart}
          - {label: Shut down, icon: power}
    body:
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Requests, value: "8.4k/s", meta: "+3% in an hour"}
          - {kind: stat, label: Error rate, value: "0.02%", meta: Within budget}
          - {kind: stat, label: Latency, value: "112 ms", meta: "95th percentile"}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Deployment
            children:
              - {kind: reference, icon: lock}
              - {kind: item, label: Server 1, icon: server, meta: Zone a, lines: ["8 cores, 61% busy"], menu: server}
              - {kind: item, label: Server 2, icon: server, meta: Zone b, lines: ["8 cores, 58% busy"], menu: server}
              - {kind: item, label: Server 3, icon: server, meta: Zone c, lines: ["8 cores, 64% busy"], menu: server}
          - kind: box
            width: 230
            children:
              - {kind: item, look: card, label: Traffic, media: chart}
              - {kind: item, look: card, label: Memory, media: bars}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [api-gateway, Release 5.8]}
          - {kind: switch, label: Autoscale, checked: true}
