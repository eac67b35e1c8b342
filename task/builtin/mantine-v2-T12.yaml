- id: context_menu-mantine-v2-T12
  name: Scroll a metric card's menu on a scrolling page
  canonical_type: context_menu
  implementation_source: mantine
  task_template: scroll_find
  family: widget-diagnostics
  scene_context:
    theme: light
    spacing: compact
    layout: nested_scroll
    placement: bottom_right
    scale: small
    instances: "1"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: true
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Open diagnostics]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Runtime, width: 640, page_scroll: true}
    shell: {app: ops}
    menus:
      metric:
        max_rows: 8
        items:
          - kind: group
            label: Chart
            items:
              - {label: Refresh, icon: refresh}
              - {label: Change visualization, icon: chart}
              - {label: Change time range, icon: clock}
              - {label: Split by host, icon: layers}
              - {label: Compare with yesterday, icon: columns}
          - kind: group
            label: Collaborate
            items:
              - {label: Attach note, icon: paperclip}
              - {label: Copy link, icon: link}
              - {label: Create alert, icon: bell}
              - {label: Add to incident, icon: flag}
          - kind: group
            label: Data
            items:
              - {label: View logs, icon: terminal}
              - {label: View traces, icon: branch}
              - {label: Export data, icon: download}
              - {label: Save as image, icon: image}
          - kind: group
            label: Advanced
            items:
              - {label: Edit query, icon: code}
              - {label: Open settings, icon: settings}
              - {label: Open diagnostics, icon: activity}
              - {label: Pin to overview, icon: pin}
              - {label: Remove card, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [job-runner, eu-west, Last hour]}
          - {kind: switch, label: Live, checked: true}
          - {kind: button, label: Scale, icon: sort}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Instances, value: "12", meta: All healthy}
          - {kind: stat, label: Jobs a minute, value: "1,840", meta: "+4%"}
          - {kind: stat, label: Oldest job, value: "9 s", meta: Limit 60 s}
      - kind: box
        height: 310
        children:
          - kind: box
            dir: grid
            cols: 3
            children:
              - {kind: item, look: card, label: Queue depth, media: chart, lines: ["214 waiting"]}
              - {kind: item, look: card, label: Worker metrics, media: chart, lines: ["78% busy"], menu: metric}
              - {kind: item, look: card, label: Heap size, media: bars, lines: ["412 MB"]}
              - {kind: item, look: card, label: Event loop lag, media: chart, lines: ["6 ms"]}
              - {kind: item, look: card, label: Retries, media: bars, lines: ["0.7% of jobs"]}
              - {kind: item, look: card, label: Open sockets, media: heatmap, lines: ["1,096"]}
              - {kind: item, look: card, label: Disk writes, media: bars, lines: ["18 MB/s"]}
              - {kind: item, look: card, label: Pause times, media: heatmap, lines: ["2.1 ms"]}
              - {kind: item, look: card, label: Cold starts, media: chart, lines: ["3 this hour"]}
              - {kind: item, look: card, label: Network in, media: chart, lines: ["42 MB/s"]}
              - {kind: item, look: card, label: Timeouts, media: bars, lines: ["5 this hour"]}
              - {kind: item, look: card, label: Dead letters, media: bars, lines: [None today]}
