# One task of each shape. The golden digests rest on these, so add to them but do not edit them.
- id: cell
  component_context: {internal_scroll_region: true}
  success_trigger:
    canonical_predicate: {target_state: {last_activated_item_path: [Export as CSV]}}
  scene:
    menus:
      cell:
        max_rows: 3
        items: [Copy, Paste, Edit value, Show history, Pin column, Export as PDF, Export as CSV, Print]
    body:
      - kind: table
        columns: [Region, Gross, Net]
        rows:
          - {label: Alpha, cells: ["10", "8"]}
          - {label: Beta, cells: ["20", {text: "17", menu: cell}]}
- id: path
  scene_context: {placement: bottom_right, clutter: low}
  success_trigger:
    canonical_predicate:
      target_state: {last_activated_item_path: [Move, Under Backup, As child]}
      target_instance_label_or_id: Shard 2
  scene:
    menus:
      node:
        items:
          - Rename
          - kind: submenu
            label: Move
            items:
              - {kind: submenu, label: Under Archive, items: [As child, As sibling]}
              - {kind: submenu, label: Under Backup, items: [As child, As sibling]}
    body:
      - {kind: switch, label: Rebalance}
      - kind: tree
        nodes:
          - {label: Cluster A, menu: node, children: [{label: Shard 1, menu: node}, {label: Shard 2, menu: node}]}
- id: checks
  scene_context: {theme: dark, placement: top_left}
  success_trigger:
    canonical_predicate:
      target_state: {checked_items: {Word wrap: true, Rulers: true, Minimap: false}}
      target_instance_label_or_id: Editor B
  scene:
    frame: {kind: drawer, side: left}
    menus:
      editor:
        items:
          - Format
          - kind: submenu
            label: View
            items:
              - {kind: check, label: Word wrap}
              - {kind: check, label: Rulers}
              - {kind: check, label: Minimap, checked: true}
              - {kind: check, label: Show hints}
    body:
      - {kind: item, look: pane, label: Editor A, menu: editor, state: {checked: {Word wrap: true}}}
      - {kind: item, look: pane, label: Editor B, menu: editor}
      - {kind: text, text: Hints are on., show_if: Show hints}
- id: radio
  scene_context: {placement: off_center}
  success_trigger:
    canonical_predicate:
      target_state: {radio_groups: {Priority: High}}
      target_instance_label_or_id: first
  scene:
    menus:
      card: {items: [Open, {kind: radio, label: Priority, options: [Low, Medium, High], value: Low}]}
    body:
      - kind: box
        dir: grid
        cols: 2
        children:
          - {kind: item, look: card, label: Card 1, id: first, menu: card}
          - {kind: item, look: card, label: Card 2, id: second, menu: card}
- id: confirm
  success_trigger:
    canonical_predicate: {target_state: {confirmed_action_path: [Revoke key]}, confirm_control: Revoke}
  scene:
    frame: {kind: modal, title: Keys}
    menus:
      key: {items: [Rename, {kind: divider}, {kind: confirm, label: Revoke key…, ok: Revoke, danger: true}]}
    body:
      - {kind: item, label: API key A1F4}
      - {kind: item, label: API key C9D1, menu: key}
- id: cancel
  success_trigger:
    canonical_predicate: {target_state: {cancelled_action_path: [Delete]}}
  scene:
    menus:
      file:
        items:
          - {kind: confirm, label: Delete…, ok: Delete, cancel: Keep}
          - {kind: confirm, label: Empty…, ok: Empty, cancel: Go back}
    body:
      - kind: box
        height: 120
        children:
          - {kind: item, label: notes.txt, menu: file}
          - {kind: item, label: plan.txt}
          - {kind: item, label: budget.csv}
          - {kind: item, label: photo.png}
          - {kind: item, label: slides.pdf}
- id: open
  success_trigger:
    canonical_predicate: {target_state: {menu_open: true}}
  scene:
    menus:
      shape: {items: [Duplicate, {label: Paste, disabled: true}]}
    body:
      - kind: canvas
        width: 300
        height: 120
        children:
          - {kind: item, look: shape, label: Logo, at: [10, 10], size: [90, 40], menu: shape}
          - {kind: item, look: shape, label: Banner, at: [120, 10], size: [160, 90]}
- id: reference
  scene_context: {guidance: visual}
  success_trigger:
    canonical_predicate: {target_state: {last_activated_item_path: [ロック]}}
  scene:
    menus:
      file: {items: [{label: ロック, icon: lock}, {label: 解除, icon: unlock}, {label: 印刷, icon: printer}]}
    body:
      - {kind: reference, icon: lock, text: 見本}
      - {kind: item, label: 報告書, menu: file}
      - {kind: item, label: "R&D <\"draft\">"}
