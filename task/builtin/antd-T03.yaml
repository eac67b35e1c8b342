- id: context_menu-antd-T03
  name: Turn on a photo's caption
  canonical_type: context_menu
  implementation_source: antd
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
      target_state: {checked_items: {Show caption: true}}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Mountain weekend, width: 440}
    shell: {app: photos}
    menus:
      photo:
        items:
          - Open
          - {kind: check, label: Show caption}
          - Download
    body:
      - {kind: item, look: pane, label: Photo preview, icon: image, meta: "4.2 MB", media: photo, menu: photo}
      - {kind: text, text: "The ridge above the lake, shortly after sunrise.", show_if: Show caption}
