- id: context_menu-antd-v2-T10
  name: Move a file from the corner of the screen
  canonical_type: context_menu
  implementation_source: antd
  task_template: hierarchical_path_select
  family: move-to-archive
  scene_context:
    theme: light
    spacing: compact
    layout: inline_surface
    placement: bottom_right
    scale: small
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: nested_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Move to, Archive]}
      require_confirm: false
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Finance reports, width: 440}
    shell: {app: files}
    menus:
      file:
        items:
          - {label: Open, icon: folder-open}
          - kind: submenu
            label: Move to
            icon: move
            items:
              - {label: Inbox, icon: inbox}
              - {label: Archive, icon: archive}
              - {label: Trash, icon: trash}
          - kind: submenu
            label: Share
            icon: share
            items:
              - {label: Copy link, icon: link}
              - {label: Invite people, icon: users}
              - {label: Send by email, icon: mail}
          - {label: Rename, icon: edit}
    body:
      - kind: box
        dir: row
        children:
          - {kind: button, label: Upload, icon: upload, primary: true}
          - {kind: button, label: New folder, icon: folder}
          - {kind: button, label: Request files, icon: send}
      - kind: box
        title: Recently opened
        dir: row
        children:
          - {kind: item, look: chip, label: Budget.xlsx, icon: table}
          - {kind: item, look: chip, label: Forecast.xlsx, icon: table}
          - {kind: item, look: chip, label: Audit memo.pdf, icon: file-text}
      - {kind: chips, labels: [This year, PDF, Shared with the board]}
      - {kind: item, label: Report Q1, icon: file-text, meta: "4 Apr", badges: [Final]}
      - {kind: item, label: Report Q2, icon: file-text, meta: "6 Jul", badges: [Final]}
      - {kind: item, label: Report Q3, icon: file-text, meta: "5 Oct", badges: [Final]}
      - {kind: item, label: Report Q4, icon: file-text, meta: "18 Dec", badges: [Final], menu: file}
