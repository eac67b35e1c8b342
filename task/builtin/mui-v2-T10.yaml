- id: context_menu-mui-v2-T10
  name: Move a deployment through three menu levels
  canonical_type: context_menu
  implementation_source: mui
  task_template: hierarchical_path_select
  family: tree-move
  scene_context:
    theme: light
    spacing: compact
    layout: settings_panel
    placement: top_left
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: tree
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Move, Under Archive, As child]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: prod-us-east
  scene:
    frame: {kind: card, title: Rollout settings, width: 600}
    shell: {app: code}
    menus:
      node:
        items:
          - {label: Inspect, icon: search}
          - {label: Rename, icon: edit}
          - kind: submenu
            label: Move
            icon: move
            items:
              - kind: submenu
                label: Under Archive
                items: [As sibling, As child]
              - kind: submenu
                label: Under Backup
                items: [As sibling, As child]
          - {label: Redeploy, icon: restart}
    body:
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Canary first, checked: true}
          - {kind: switch, label: Roll back on errors, checked: true}
          - {kind: switch, label: Require approval}
      - {kind: banner, text: Version 8.3.1 is live in both regions., tone: success}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Deployment tree
            children:
              - kind: tree
                nodes:
                  - {label: staging, icon: cloud, meta: "8.4.0", menu: node}
                  - {label: prod-us-east, icon: cloud, meta: "8.3.1", menu: node}
                  - {label: prod-us-west, icon: cloud, meta: "8.3.1", menu: node}
                  - {label: archive, icon: cloud, meta: "7.9.4", menu: node}
                  - {label: backup, icon: cloud, meta: "8.3.0", menu: node}
          - kind: box
            title: Strategy
            width: 220
            children:
              - {kind: slider, label: Canary share, value: 10}
              - {kind: slider, label: Error budget, value: 65}
              - {kind: chips, labels: [Blue-green, "15 min bake"]}
      - {kind: banner, text: Two checks are still running for version 8.4.0., tone: info}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Rollouts, value: "23", meta: This month}
          - {kind: stat, label: Rolled back, value: "1", meta: On 4 June}
          - {kind: stat, label: Lead time, value: "38 min", meta: Median}
