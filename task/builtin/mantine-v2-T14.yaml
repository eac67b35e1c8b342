- id: context_menu-mantine-v2-T14
  name: Set the last row's four column switches
  canonical_type: context_menu
  implementation_source: mantine
  task_template: select_many
  family: row-columns
  scene_context:
    theme: light
    spacing: compact
    layout: table_cell
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: table
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Owner: true, Status: false, Due date: true, Tags: false}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Delta
  scene:
    frame: {kind: card, title: Onboarding cohorts, width: 600}
    shell: {app: people}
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
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [This year, All offices]}
          - {kind: switch, label: Contractors}
          - {kind: button, label: New cohort, icon: plus, primary: true}
      - kind: table
        columns: [Cohort, Starts, Office, Joiners, Paperwork]
        rows:
          - {label: Alpha, cells: ["12 January", Lisbon, "14", "100%"], menu: row, state: {checked: {Owner: true}}}
          - {label: Beta, cells: ["9 March", Toronto, "9", "100%"], menu: row, state: {checked: {Tags: false}}}
          - label: Gamma
            cells: ["11 May", Remote, "17", "88%"]
            menu: row
            state: {checked: {Status: false, Due date: true}}
          - {label: Delta, cells: ["13 July", Lisbon, "12", "42%"], menu: row}
      - {kind: banner, text: Laptops for July must be ordered by 26 June., tone: warning}
      - kind: box
        dir: row
        children:
          - {kind: stat, label: Joiners, value: "52", meta: Plan is 60}
          - {kind: stat, label: Buddies assigned, value: "46", meta: of 52}
          - {kind: stat, label: First-week rating, value: "4.6", meta: Out of 5}
