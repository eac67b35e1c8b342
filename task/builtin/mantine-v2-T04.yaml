- id: context_menu-mantine-v2-T04
  name: Sort a playlist through three menu levels
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  family: playlist-sort
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: bottom_left
    scale: small
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Sort, By date, Newest first]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Late night focus, width: 440}
    shell: {app: music}
    menus:
      track:
        items:
          - {label: Open, icon: play}
          - kind: submenu
            label: Sort
            icon: sort
            items:
              - kind: submenu
                label: By date
                items: [Newest first, Oldest first]
              - kind: submenu
                label: By title
                items: [A to Z, Z to A]
          - {label: Queue next, icon: list}
          - {kind: divider}
          - {label: Remove, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: button, label: Play, icon: play, primary: true}
          - {kind: switch, label: Shuffle}
          - {kind: switch, label: Repeat, checked: true}
      - {kind: chips, labels: [Ambient, Downloaded, "12 tracks", Page 2 of 2]}
      - {kind: slider, label: Volume, value: 65}
      - {kind: item, label: Playlist item 7, icon: music, meta: "4:12", lines: [Low Tide]}
      - {kind: item, label: Playlist item 8, icon: music, meta: "3:48", lines: [Paper Lanterns]}
      - {kind: item, label: Playlist item 9, icon: music, meta: "5:03", lines: [Night Ferry]}
      - {kind: item, label: Playlist item 10, icon: music, meta: "4:37", lines: [Slow Orbit]}
      - {kind: item, label: Playlist item 11, icon: music, meta: "3:21", lines: [Winter Glass]}
      - {kind: item, label: Playlist item 12, icon: music, meta: "4:55", lines: [Last Train Home], menu: track}
