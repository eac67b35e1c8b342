- id: context_menu-mui-v2-T08
  name: Pin a bookmark from a drawer
  canonical_type: context_menu
  implementation_source: mui
  task_template: toggle_state
  family: bookmark-pin
  scene_context:
    theme: light
    spacing: compact
    layout: drawer_flow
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
    secondary_supporting_primitive: drawer
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state: {checked_items: {Pin to top: true}}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Bookmark 4
  scene:
    frame: {kind: drawer, title: Bookmarks, width: 420, side: right, footer: [Close]}
    shell: {app: learning}
    menus:
      bookmark:
        items:
          - {label: Open, icon: external}
          - kind: submenu
            label: Options
            icon: settings
            items:
              - {kind: check, label: Pin to top}
              - {kind: check, label: Show favicon}
              - {kind: check, label: Open in compact mode}
          - {kind: divider}
          - {label: Remove, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Statistics, This term]}
          - {kind: button, label: Add, icon: plus, primary: true}
      - kind: item
        label: Bookmark 1
        icon: bookmark
        meta: Monday
        badges: [Video]
        lines: ["Sampling and bias, from 12:40"]
        menu: bookmark
      - kind: item
        label: Bookmark 2
        icon: bookmark
        meta: Tuesday
        badges: [Reading]
        lines: ["Confidence intervals, page 88"]
        menu: bookmark
      - kind: item
        label: Bookmark 3
        icon: bookmark
        meta: Yesterday
        badges: [Video]
        lines: ["Fitting a line, from 04:15"]
        menu: bookmark
      - kind: item
        label: Bookmark 4
        icon: bookmark
        meta: Today
        badges: [Reading]
        lines: ["Testing a hypothesis, page 131"]
        menu: bookmark
      - kind: box
        title: Storage
        children:
          - {kind: switch, label: Sync with the mobile app, checked: true}
          - {kind: switch, label: Keep an offline copy}
          - {kind: slider, label: Offline storage limit, value: 40}
      - kind: box
        title: Recently viewed
        children:
          - {kind: item, label: Reading a box plot, icon: video, meta: "8 min"}
          - {kind: item, label: The central limit theorem, icon: book, meta: "12 pages"}
          - {kind: item, label: "Practice: sampling errors", icon: clipboard, meta: "10 questions"}
          - {kind: item, label: Correlation and cause, icon: video, meta: "14 min"}
      - {kind: text, text: Saved places stay available for a year after the course ends.}
