- &twins
  id: twins
  format_version: 2
  finish: agent
  success_trigger:
    canonical_predicate:
      target_instance_label_or_id: Plan
      target_state: {last_activated_item_path: [Share, Link, Copy]}
  scene:
    frame: {title: Files, width: 560}
    menus:
      file:
        items:
          - Copy
          - {label: Print, disabled: true}
          - {kind: submenu, label: Export, items: [PDF, CSV]}
          - {kind: submenu, label: Share, items: [Email, {kind: submenu, label: Link, items: [Copy, Revoke]}]}
          - {kind: radio, label: Rows, options: [Auto, Tall], value: Auto}
          - {kind: radio, label: Columns, options: [Auto, Wide], value: Auto}
    body:
      - kind: box
        title: Inbox
        children:
          - {kind: item, label: Plan, menu: file}
          - {kind: item, label: Memo, menu: file}
          - {kind: item, label: Notes, id: notes-1}
      - kind: box
        title: Archive
        children:
          - {kind: item, label: Notes, id: notes-2}
          - {kind: item, label: Twin, id: twin-1}
          - {kind: item, label: Twin, id: twin-2}
      - kind: box
        height: 60
        children:
          - {kind: item, label: Whole}
          - {kind: item, label: Clipped}
          - {kind: item, label: Hidden}
      - {kind: button, label: Upload}
      - {kind: button, label: Starred}
      - {kind: chips, labels: [Starred]}
- <<: *twins
  id: tagged
  browsergym_goal: Copy the link of the <image> called Plan.
- id: think
  success_trigger:
    canonical_predicate:
      target_instance_label_or_id: Strip <think> tags
      target_state: {last_activated_item_path: [Close]}
- id: fixed
  format_version: 2
  browsergym_goal: Delete Memo.
  scene:
    menus:
      file: {items: [Open, {label: Delete, sets: {removed: true}}]}
    body:
      - {kind: item, label: Plan, menu: file}
      - {kind: item, label: Memo, menu: file}
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Memo: {removed: true}}}
- id: tagged-row
  success_trigger: {canonical_predicate: {target_state: {last_activated_item_path: [Close]}}}
  scene:
    menus:
      file: {items: [Close]}
    body:
      - {kind: item, label: The <image> tag, menu: file}
