- id: rename
  scene:
    frame: {title: Files}
    menus:
      file: {items: [Open, Rename, Delete]}
    body:
      - {kind: item, label: notes.txt, menu: file}
  success_trigger:
    canonical_predicate:
      target_state: {last_activated_item_path: [Rename]}
- id: pin
  scene:
    frame: {title: Files}
    menus:
      file: {items: [{kind: check, label: Star}, {kind: check, label: Pin}]}
    body:
      - {kind: item, label: notes.txt, menu: file}
  success_trigger:
    canonical_predicate:
      target_state: {checked_items: {Pin: true}}
