- id: context_menu-antd-v2-T08
  name: Pick the server action that has the reference icon
  canonical_type: context_menu
  implementation_source: antd
  task_template: match_reference
  family: server-lock
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: off_center
    scale: default
    instances: "4_plus"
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
    frame: {kind: card, title: Deployment fleet, width: 540}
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
          - {kind: chips, labels: [eu-central, Release 2.31]}
          - {kind: button, label: Add capacity, icon: plus}
      - {kind: reference, icon: lock}
      - kind: item
        label: Server 1
        icon: server
        meta: CPU 34%
        badges: [Running]
        lines: ["10.0.4.11, up 41 days"]
        menu: server
      - kind: item
        label: Server 2
        icon: server
        meta: CPU 52%
        badges: [Running]
        lines: ["10.0.4.12, up 41 days"]
        menu: server
      - kind: item
        label: Server 3
        icon: server
        meta: CPU 47%
        badges: [Running]
        lines: ["10.0.4.13, up 12 days"]
        menu: server
      - kind: item
        label: Server 4
        icon: server
        meta: CPU 29%
        badges: [Running]
        lines: ["10.0.4.14, up 12 days"]
        menu: server
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Rolling updates, checked: true}
          - {kind: switch, label: Drain before stopping, checked: true}
      - {kind: banner, text: "The next rollout starts at 22:00 UTC.", tone: info}
