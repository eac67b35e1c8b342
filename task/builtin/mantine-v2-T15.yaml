- id: context_menu-mantine-v2-T15
  name: Delete one draft and confirm
  canonical_type: context_menu
  implementation_source: mantine
  task_template: confirm_cancel
  scene_context:
    theme: light
    spacing: compact
    layout: drawer_flow
    placement: off_center
    scale: small
    instances: "3"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    precision_surface: discrete
    secondary_supporting_primitive: drawer
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {confirmed_action_path: [Delete draft], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Delete
      require_correct_instance: true
      target_instance_label_or_id: Draft 2
  scene:
    frame: {kind: drawer, title: Drafts, width: 420, side: right, footer: [Close]}
    shell: {app: mail}
    menus:
      draft:
        items:
          - {label: Open, icon: mail}
          - {label: Rename, icon: edit}
          - {kind: divider}
          - kind: confirm
            label: Delete draft…
            icon: trash
            danger: true
            prompt: This draft cannot be recovered.
            ok: Delete
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Unsent, Work account]}
          - {kind: button, label: Compose, icon: edit, primary: true}
      - kind: item
        look: card
        label: Draft 1
        icon: file-text
        meta: "10:14"
        badges: [To Finance]
        lines: [Travel budget for the third quarter, Here are the estimates you asked for.]
        menu: draft
      - kind: item
        look: card
        label: Draft 2
        icon: file-text
        meta: Yesterday
        badges: [To Facilities]
        lines: [Desk moves on the fourth floor, "Could we start a week later?"]
        menu: draft
      - kind: item
        look: card
        label: Draft 3
        icon: file-text
        meta: Monday
        badges: [To Legal]
        lines: [Supplier contract renewal, Two clauses have changed since last year.]
        menu: draft
      - kind: box
        title: Scheduled to send
        children:
          - {kind: item, label: Quarterly thank-you note, icon: clock, meta: Tomorrow}
          - {kind: item, label: Reminder about timesheets, icon: clock, meta: Friday}
          - {kind: item, label: Invitation to the open day, icon: clock, meta: "1 July"}
      - {kind: switch, label: Save as I type, checked: true}
      - {kind: text, text: Unsent messages are kept for 90 days.}
