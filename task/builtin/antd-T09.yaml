- id: context_menu-antd-T09
  name: Delete an invoice and confirm
  canonical_type: context_menu
  implementation_source: antd
  task_template: confirm_cancel
  scene_context:
    theme: dark
    spacing: comfortable
    layout: isolated_card
    placement: center
    scale: default
    instances: 1
    guidance: text
    clutter: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: equals
      target_state: {confirmed_action_path: [Delete], confirmation_result: confirmed}
      require_confirm: true
      confirm_control: Delete
      require_correct_instance: false
  scene:
    frame: {kind: card, title: Billing documents, width: 460}
    shell: {app: billing}
    menus:
      file:
        items:
          - {label: Open, icon: folder-open}
          - {label: Rename, icon: edit}
          - kind: confirm
            label: Delete…
            icon: trash
            danger: true
            prompt: This file will be gone for good.
            ok: Delete
            cancel: Cancel
    body:
      - kind: item
        label: Invoice-013.pdf
        icon: receipt
        meta: "212 kB"
        badges: [Paid]
        lines: ["Issued 3 March for $1,480.00"]
        menu: file
