- id: context_menu-mantine-T08
  name: Cancel the revocation of a token
  canonical_type: context_menu
  implementation_source: mantine
  task_template: confirm_cancel
  family: revoke-cancel
  scene_context:
    theme: dark
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: low
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {cancelled_action_path: [Revoke token], confirmation_result: cancelled}
      require_confirm: true
      confirm_control: Cancel
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Access tokens, width: 480}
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
      - {kind: item, label: API token A1B2, icon: key, meta: Used today, lines: [tok_••••••••••••91fe], menu: token}
      - kind: box
        dir: row
        children:
          - {kind: button, label: Create token, icon: plus, primary: true}
