- id: context_menu-mantine-v2-T03
  name: "Start revoking a token, then cancel"
  canonical_type: context_menu
  implementation_source: mantine
  task_template: confirm_cancel
  family: revoke-cancel
  scene_context:
    theme: dark
    spacing: compact
    layout: settings_panel
    placement: center
    scale: default
    instances: "1"
    guidance: text
    clutter: medium
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: explicit_confirm
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {cancelled_action_path: [Revoke token], confirmation_result: cancelled}
      require_confirm: true
      confirm_control: Cancel
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Developer settings, width: 680, footer: [Save changes]}
    shell: {app: security}
    menus:
      token:
        items:
          - {label: Copy token ID, icon: copy}
          - kind: confirm
            label: Revoke token…
            icon: ban
            danger: true
            prompt: Requests made with this token will fail.
            ok: Revoke
            cancel: Cancel
    body:
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Require two-step sign-in, checked: true}
          - {kind: switch, label: Limit to office addresses}
      - kind: box
        title: Token management
        children:
          - kind: item
            label: API token A1B2
            icon: key
            meta: Used today
            badges: [Read]
            lines: ["Reporting job, expires 30 September"]
            menu: token
          - kind: item
            label: API token F6G7
            icon: key
            meta: Used Monday
            badges: [Write]
            lines: ["Import script, expires 12 November"]
          - kind: box
            dir: row
            children:
              - {kind: button, label: Create token, icon: plus, primary: true}
              - {kind: button, label: View usage, icon: chart}
      - kind: box
        title: Notifications
        children:
          - {kind: switch, label: Email me before a token expires, checked: true}
          - {kind: switch, label: Weekly access summary}
      - {kind: text, text: A token has the same access as the account that made it.}
