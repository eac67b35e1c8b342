- id: context_menu-mantine-v2-T15
  format_version: 1
  name: "context_menu-mantine-v2-T15, seed 3"
  canonical_type: context_menu
  implementation_source: mantine
  task_template: confirm_cancel
  browsergym_goal: "Find the card named “Draft 24”, open its context menu and select “Delete draft…”. Go through with it by pressing “Delete” in the confirmation."
  goal_source: product
  seed: 3
  scene_context:
    theme: light
    spacing: compact
    scale: small
    placement: off_center
    clutter: medium
    layout: drawer_flow
    instances: "3"
    guidance: text
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    secondary_supporting_primitive: drawer
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {confirmed_action_path: [Delete draft], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Delete
      require_correct_instance: true
      target_instance_label_or_id: Draft 24
  scene:
    frame: {kind: drawer, title: Drafts, width: 420, side: right, footer: [Close], nudge: [0, 5]}
    shell: {app: mail}
    menus:
      draft:
        items:
          - {label: Open, icon: mail}
          - {label: Edit name, icon: edit}
          - {kind: divider}
          - kind: confirm
            label: Remove access…
            icon: trash
            danger: true
            prompt: Everyone else loses access.
            ok: Remove
            cancel: Cancel
          - kind: confirm
            label: Delete draft…
            icon: trash
            danger: true
            prompt: This draft cannot be recovered.
            ok: Delete
            cancel: Cancel
          - kind: confirm
            label: Clear history…
            icon: history
            danger: true
            prompt: Past activity is erased.
            ok: Clear
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Unsent, Work account]}
          - {kind: button, label: Compose, icon: edit, primary: true}
      - kind: item
        look: card
        label: Draft 24
        icon: file-text
        meta: Yesterday
        badges: [To Facilities]
        lines: [Desk moves on the fourth floor, "Could we start a week later?"]
        menu: draft
      - kind: item
        look: card
        label: Draft 23
        icon: file-text
        meta: "10:14"
        badges: [To Finance]
        lines: [Travel budget for the third quarter, Here are the estimates you asked for.]
        menu: draft
      - kind: item
        look: card
        label: Draft 25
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

- id: context_menu-gen1-s1-select_many-none-00001
  format_version: 1
  name: "learning: select_many, table_cell"
  canonical_type: context_menu
  implementation_source: antd
  task_template: select_many
  browsergym_goal: "Using the context menu of “Atoms and bonds”, set the options so that “Allow late work”, “Show hints” and “Shuffle questions” are turned on, while “Shuffle answers” is turned off. Leave the other options as they are."
  goal_source: product
  scene_context:
    theme: light
    spacing: compact
    scale: small
    placement: top_left
    clutter: none
    layout: table_cell
    instances: "3"
    guidance: text
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    secondary_supporting_primitive: table
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: set_membership
      target_state:
        checked_items: {Allow late work: true, Show hints: true, Shuffle answers: false, Shuffle questions: true}
      require_correct_instance: true
      target_instance_label_or_id: Atoms and bonds
  scene:
    frame: {title: Lessons to prepare, width: 500, nudge: [5, 7]}
    shell: {app: learning}
    menus:
      main:
        items:
          - kind: group
            label: Quiz rules
            items:
              - {kind: check, label: Show solutions}
              - {kind: check, label: Shuffle answers}
              - {kind: check, label: Shuffle questions}
              - {kind: check, label: Show hints}
              - {kind: check, label: Allow retries}
              - {kind: check, label: Allow late work}
          - {kind: divider}
          - Add reading
          - Print handout
          - {kind: divider}
          - kind: confirm
            label: Reset attempts…
            danger: true
            prompt: Everyone starts again.
            ok: Reset
            cancel: Cancel
    body:
      - kind: table
        columns: [Lesson, Enrolled, Mean mark, Late]
        rows:
          - label: Acids and bases
            cells: ["23", "72%", "7"]
            menu: main
            state:
              checked:
                Allow late work: false
                Allow retries: true
                Show hints: true
                Show solutions: false
                Shuffle answers: false
                Shuffle questions: true
          - label: Atoms and bonds
            cells: ["25", "77%", "5"]
            menu: main
            state:
              checked:
                Allow late work: true
                Allow retries: true
                Show hints: false
                Show solutions: false
                Shuffle answers: false
                Shuffle questions: true
          - label: Sound waves
            cells: ["24", "75%", "3"]
            menu: main
            state:
              checked:
                Allow late work: false
                Allow retries: true
                Show hints: false
                Show solutions: false
                Shuffle answers: true
                Shuffle questions: false
