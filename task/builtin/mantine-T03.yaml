- id: context_menu-mantine-T03
  name: Star a message
  canonical_type: context_menu
  implementation_source: mantine
  task_template: toggle_state
  scene_context:
    theme: light
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: easy, tier: L1}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {checked_items: {Starred: true}}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Inbox, width: 480}
    shell: {app: mail}
    menus:
      message:
        items:
          - Reply
          - Mark as read
          - {kind: check, label: Starred}
    body:
      - kind: item
        label: Message from Jordan
        icon: mail
        meta: "09:24"
        lines: [The venue is confirmed for the 14th.]
        menu: message
