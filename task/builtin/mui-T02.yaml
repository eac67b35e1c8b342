- id: context_menu-mui-T02
  name: Copy a chat message's text
  canonical_type: context_menu
  implementation_source: mui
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
      target_state: {last_activated_item_path: [Copy text]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Design review chat, width: 420}
    shell: {app: workspace}
    menus:
      message:
        items:
          - {label: Reply, icon: reply}
          - {label: Copy text, icon: copy}
          - {label: Forward, icon: send}
    body:
      - {kind: item, look: bubble, label: "Can we go over the mock-ups today?", meta: "11:02"}
      - {kind: item, look: bubble, label: See you at 3pm, meta: "11:05", menu: message}
