- id: context_menu-mantine-T02
  name: Edit a contact's details
  canonical_type: context_menu
  implementation_source: mantine
  task_template: open_and_select
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: easy, tier: L0}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Edit details]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Contacts, width: 420}
    shell: {app: people}
    menus:
      contact:
        items:
          - {label: View profile, icon: user}
          - {label: Edit details, icon: edit}
          - {label: Remove contact, icon: trash, danger: true}
    body:
      - kind: item
        look: card
        label: Alicia Diaz
        icon: user
        badges: [Customer]
        lines: [Head of purchasing, purchasing@example.com]
        menu: contact
