- id: context_menu-mui-v2-T16
  name: Open one of six routes in a split view
  canonical_type: context_menu
  implementation_source: mui
  task_template: open_and_select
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
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Open in split view]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Route 4
  scene:
    frame: {kind: card, title: Dispatch activity, width: 700}
    shell: {app: logistics}
    menus:
      route:
        items:
          - {label: Open, icon: external}
          - {label: Open in split view, icon: columns}
          - {label: Duplicate, icon: copy}
          - {label: Archive, icon: archive}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [North depot, Today, Vans]}
          - {kind: switch, label: Live positions, checked: true}
          - {kind: button, label: Plan a run, icon: plus, primary: true}
      - kind: box
        height: 370
        children:
          - kind: box
            dir: row
            children:
              - kind: box
                height: 240
                children:
                  - kind: item
                    label: Route 1
                    icon: truck
                    meta: "06:10"
                    badges: [On time]
                    lines: ["Harbour district, 24 stops"]
                    menu: route
                  - kind: item
                    label: Route 2
                    icon: truck
                    meta: "06:25"
                    badges: [Delayed]
                    lines: ["Old town, 31 stops"]
                    menu: route
                  - kind: item
                    label: Route 3
                    icon: truck
                    meta: "06:40"
                    badges: [On time]
                    lines: ["University, 18 stops"]
                    menu: route
                  - kind: item
                    label: Route 4
                    icon: truck
                    meta: "07:00"
                    badges: [On time]
                    lines: ["Riverside, 27 stops"]
                    menu: route
                  - kind: item
                    label: Route 5
                    icon: truck
                    meta: "07:15"
                    badges: [Delayed]
                    lines: ["Airport park, 12 stops"]
                    menu: route
                  - kind: item
                    label: Route 6
                    icon: truck
                    meta: "07:30"
                    badges: [On time]
                    lines: ["West hills, 22 stops"]
                    menu: route
                  - {kind: text, text: "Afternoon runs are released at 11:00, once the second sort is done."}
                  - kind: box
                    dir: row
                    children:
                      - {kind: button, label: Show yesterday, icon: history}
                      - {kind: button, label: Print manifests, icon: printer}
              - kind: box
                width: 170
                children:
                  - {kind: stat, label: Delivered, value: "86", meta: of 134 stops}
                  - {kind: stat, label: On time, value: "91%", meta: Target 95%}
                  - {kind: stat, label: Vans out, value: "6", meta: Two more charging}
          - {kind: banner, text: Roadworks on the ring road add about 15 minutes., tone: warning}
          - kind: box
            title: Recent events
            children:
              - {kind: item, label: Van 12 left the depot, icon: map-pin, meta: "07:32"}
              - {kind: item, label: Parcel 88213 was refused, icon: box, meta: "07:18"}
              - {kind: item, label: Cold box reached 4 °C, icon: activity, meta: "07:05"}
              - {kind: item, label: Van 9 finished charging, icon: zap, meta: "06:51"}
              - {kind: item, label: Manifest signed at gate 2, icon: clipboard, meta: "06:08"}
              - {kind: item, label: Night sort completed, icon: check, meta: "05:40"}
