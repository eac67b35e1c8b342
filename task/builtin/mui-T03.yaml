- id: context_menu-mui-T03
  name: Pin a bookmark
  canonical_type: context_menu
  implementation_source: mui
  task_template: toggle_state
  family: bookmark-pin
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
      target_state: {checked_items: {Pin to top: true}}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Reading list, width: 460}
    shell: {app: learning}
    menus:
      bookmark:
        items:
          - Open
          - {kind: check, label: Pin to top}
          - {label: Remove, danger: true}
    body:
      - kind: item
        label: "Bookmark: Research links"
        icon: bookmark
        meta: Monday
        lines: [Papers and data sets for the term project]
        menu: bookmark
