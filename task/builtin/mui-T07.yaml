- id: context_menu-mui-T07
  name: Email a photo from a submenu
  canonical_type: context_menu
  implementation_source: mui
  task_template: hierarchical_path_select
  family: photo-email
  scene_context:
    theme: dark
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: mid, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Share, Email]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Evening light, width: 420}
    shell: {app: photos}
    menus:
      photo:
        items:
          - {label: Open, icon: image}
          - kind: submenu
            label: Share
            icon: share
            items:
              - {label: Email, icon: mail}
              - {label: Copy link, icon: link}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: item
        look: pane
        label: Photo 7
        meta: "3.3 MB"
        media: photo
        lines: ["Taken on 14 August at 20:12"]
        menu: photo
