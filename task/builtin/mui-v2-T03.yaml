- id: context_menu-mui-v2-T03
  name: Email a photo from a dialog's right edge
  canonical_type: context_menu
  implementation_source: mui
  task_template: hierarchical_path_select
  family: photo-email
  scene_context:
    theme: dark
    spacing: compact
    layout: modal_flow
    placement: off_center
    scale: small
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: dialog
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Share, Email]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: modal, title: Choose media, width: 760, footer: [Back, Insert]}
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
          - {label: Copy metadata, icon: copy}
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Spring catalogue, Landscape, JPEG]}
          - {kind: switch, label: Favourites only}
          - {kind: button, label: Upload, icon: upload}
      - kind: box
        dir: grid
        cols: 7
        children:
          - {kind: item, look: card, label: Photo 1, media: photo, lines: ["3.1 MB"]}
          - {kind: item, look: card, label: Photo 2, media: photo, lines: ["2.8 MB"]}
          - {kind: item, look: card, label: Photo 3, media: photo, lines: ["4.0 MB"]}
          - {kind: item, look: card, label: Photo 4, media: photo, lines: ["3.6 MB"]}
          - {kind: item, look: card, label: Photo 5, media: photo, lines: ["2.4 MB"]}
          - {kind: item, look: card, label: Photo 6, media: photo, lines: ["5.2 MB"]}
          - {kind: item, look: card, label: Photo 7, media: photo, lines: ["3.3 MB"], menu: photo}
          - {kind: item, look: card, label: Photo 8, media: photo, lines: ["4.4 MB"]}
          - {kind: item, look: card, label: Photo 9, media: photo, lines: ["2.9 MB"]}
          - {kind: item, look: card, label: Photo 10, media: photo, lines: ["3.8 MB"]}
          - {kind: item, look: card, label: Photo 11, media: photo, lines: ["4.7 MB"]}
          - {kind: item, look: card, label: Photo 12, media: photo, lines: ["2.6 MB"]}
          - {kind: item, look: card, label: Photo 13, media: photo, lines: ["3.5 MB"]}
          - {kind: item, look: card, label: Photo 14, media: photo, lines: ["4.1 MB"]}
      - {kind: text, text: "14 pictures, 50.4 MB in all. Up to 10 can go in one post."}
