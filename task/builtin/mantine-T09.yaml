- id: context_menu-mantine-T09
  name: Sort a playlist by date
  canonical_type: context_menu
  implementation_source: mantine
  task_template: hierarchical_path_select
  family: playlist-sort
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: bottom_left
    scale: small
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Sort, By date, Newest first]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Morning commute, width: 420}
    shell: {app: music}
    menus:
      track:
        items:
          - {label: Play, icon: play}
          - {label: Add to queue, icon: plus}
          - kind: submenu
            label: Sort
            icon: sort
            items:
              - By title
              - kind: submenu
                label: By date
                items: [Newest first, Oldest first]
              - By duration
    body:
      - kind: item
        label: Playlist item 12
        icon: music
        meta: "3:42"
        lines: ["City Lights, added on 2 May"]
        menu: track
