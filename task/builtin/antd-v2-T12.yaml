- id: context_menu-antd-v2-T12
  name: Duplicate one of four similar documents
  canonical_type: context_menu
  implementation_source: antd
  task_template: open_and_select
  family: document-duplicate
  scene_context:
    theme: light
    spacing: compact
    layout: nested_scroll
    placement: off_center
    scale: small
    instances: "4_plus"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: false
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L2}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Duplicate]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Secondary draft
  scene:
    frame: {kind: card, title: Document shelf, width: 720}
    shell: {app: docs}
    menus:
      document:
        items:
          - {label: Open, icon: folder-open}
          - {label: Duplicate, icon: copy}
          - {label: Rename, icon: edit}
          - {kind: divider}
          - {label: Delete, icon: trash, danger: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [Checkout redesign, Edited this month, Text]}
          - {kind: button, label: Sort, icon: sort}
          - {kind: button, label: New document, icon: plus, primary: true}
      - kind: box
        height: 340
        children:
          - kind: box
            dir: grid
            cols: 2
            children:
              - kind: item
                look: card
                label: Primary spec
                icon: file-text
                badges: [In review]
                lines:
                  - Guests can pay without an account.
                  - Saved cards come first in the list.
                  - Taxes show before the last step.
                menu: document
              - kind: item
                look: card
                label: Secondary draft
                icon: file-text
                badges: [In review]
                lines:
                  - Address and delivery share a page.
                  - Wallets sit above the card form.
                  - Vouchers move to the basket.
                menu: document
              - kind: item
                look: card
                label: Notes
                icon: file-text
                badges: [Shared]
                lines:
                  - Five shoppers tried the prototype.
                  - Two missed the delivery options.
                  - All found the order summary.
                menu: document
              - kind: item
                look: card
                label: Archive copy
                icon: file-text
                badges: [Shared]
                lines:
                  - The flow as it shipped in spring.
                  - Four steps with a progress bar.
                  - Kept for the compliance review.
                menu: document
          - kind: box
            title: Linked from this shelf
            children:
              - {kind: item, label: Payment errors table, icon: table, meta: Yesterday}
              - {kind: item, label: Delivery promise wording, icon: file-text, meta: Monday}
              - {kind: item, label: Usability test plan, icon: clipboard, meta: Last week}
              - {kind: item, label: Launch checklist, icon: list, meta: Last week}
              - {kind: item, label: Fraud rules overview, icon: shield, meta: "2 weeks ago"}
              - {kind: item, label: Receipt email layout, icon: mail, meta: "3 weeks ago"}
              - {kind: item, label: Refund policy, icon: receipt, meta: Last month}
      - kind: box
        dir: row
        children:
          - {kind: switch, label: Show previews, checked: true}
          - {kind: switch, label: Notify me of edits}
          - {kind: button, label: Export shelf, icon: download}
