- id: sample
  name: Wrap the lines of a log
  canonical_type: context_menu
  implementation_source: mui
  task_template: select_many
  browsergym_goal: Turn Word wrap on and 2024 off for 日志 <b>&.
  scene_context:
    theme: dark
    placement: top_left
    layout: isolated_card
    instances: "2"
    clutter: low
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
  difficulty: {difficulty_bucket: easy, tier: L1}
  success_trigger:
    canonical_predicate:
      target_state:
        checked_items: {Word wrap: true, "2024": false}
      require_correct_instance: true
      target_instance_label_or_id: 日志 <b>&
  scene:
    frame: {kind: card, title: Café logs, width: 420}
    menus:
      log:
        items:
          - Open 🙂
          - {label: Paste, disabled: true}
          - {label: Hide, icon: eye-off}
          - kind: submenu
            label: View
            items:
              - {kind: check, label: Word wrap}
              - {kind: check, label: "2024", checked: true}
              - {kind: radio, label: Follow, options: ["On", "Off", "1.50"], value: "Off"}
          - {kind: confirm, label: Delete…, ok: Delete}
    body:
      - {kind: item, label: Access log, menu: log}
      - {kind: item, label: 日志 <b>&, menu: log}
      - {kind: switch, label: Live, checked: true}
