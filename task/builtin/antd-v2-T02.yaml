- id: context_menu-antd-v2-T02
  name: Move a tree node through three menu levels
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  family: tree-move
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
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
      target_instance_label_or_id: Shard 3
  scene:
    frame: {kind: card, title: Storage topology, width: 560}
    shell: {app: ops}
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
                label: Under Standby
                items: [As sibling, As child]
          - {kind: divider}
          - {label: Take offline, icon: power, danger: true}
    body:
      - {kind: banner, text: "Rebalancing finished at 06:40. All replicas are in sync.", tone: success}
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Automatic failover, checked: true}
          - {kind: switch, label: Read from replicas, checked: true}
          - {kind: switch, label: Compress cold data}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Service tree
            children:
              - kind: tree
                nodes:
                  - label: Cluster A
                    icon: server
                    meta: eu-west
                    menu: node
                    children:
                      - {label: Shard 1, icon: database, meta: "412 GB", menu: node}
                      - {label: Shard 2, icon: database, meta: "388 GB", menu: node}
                      - {label: Shard 3, icon: database, meta: "405 GB", menu: node}
                  - {label: Archive, icon: archive, meta: "2.1 TB", menu: node}
          - kind: box
            width: 170
            children:
              - {kind: stat, label: Disk in use, value: "68%", meta: of 4.8 TB}
              - {kind: stat, label: Replica lag, value: "42 ms", meta: Limit 500 ms}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Rebalance speed, value: 35}
          - {kind: slider, label: Disk alert threshold, value: 80}
      - {kind: banner, text: "Nodes restart one at a time on Sunday from 02:00 UTC.", tone: warning}
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: ["3 replicas", Encrypted, Daily snapshots]}
          - {kind: button, label: Run health check, icon: activity}
