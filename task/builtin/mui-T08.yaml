- id: context_menu-mui-T08
  name: Set three of a row's column switches
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_many
  family: row-columns
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 3
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Owner: true, Status: false, Due date: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Gamma
  scene:
    frame: {kind: card, title: Release trains, width: 540}
    shell: {app: projects}
    menus:
      row:
        items:
          - {label: View details, icon: eye}
          - kind: submenu
            label: Columns
            icon: columns
            items:
              - {kind: check, label: Owner}
              - {kind: check, label: Status, checked: true}
              - {kind: check, label: Due date}
              - {kind: check, label: Tags, checked: true}
          - {label: Export row, icon: download}
    body:
      - kind: table
        columns: [Train, Team, Ships, Changes]
        rows:
          - {label: Alpha, cells: [Platform, "4 June", "18"], menu: row, state: {checked: {Owner: true}}}
          - {label: Beta, cells: [Mobile, "18 June", "26"], menu: row, state: {checked: {Tags: false}}}
          - {label: Gamma, cells: [Payments, "2 July", "11"], menu: row}
