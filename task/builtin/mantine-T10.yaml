- id: context_menu-mantine-T10
  name: Pick the action that has the reference icon
  canonical_type: context_menu
  implementation_source: mantine
  task_template: match_reference
  family: server-lock
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 3
    guidance: visual
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Lock]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Server 2
  scene:
    frame: {kind: card, title: Web tier, width: 460}
    shell: {app: ops}
    menus:
      server:
        items:
          - {label: Lock, icon: lock}
          - {label: Unlock, icon: unlock}
          - {label: Restart, icon: restart}
          - {label: Shut down, icon: power}
    body:
      - {kind: reference, icon: lock}
      - kind: item
        label: Server 1
        icon: server
        meta: "18 ms"
        badges: [Online]
        lines: ["Frankfurt, 4 cores"]
        menu: server
      - kind: item
        label: Server 2
        icon: server
        meta: "24 ms"
        badges: [Online]
        lines: ["Dublin, 4 cores"]
        menu: server
      - kind: item
        label: Server 3
        icon: server
        meta: "21 ms"
        badges: [Online]
        lines: ["Stockholm, 4 cores"]
        menu: server
