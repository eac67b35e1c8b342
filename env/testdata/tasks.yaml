- id: export
  success_trigger:
    canonical_predicate:
      target_instance_label_or_id: Budget
      require_correct_instance: true
      target_state: {last_activated_item_path: [Export, PDF]}
  scene:
    frame: {title: Files}
    menus:
      file:
        items:
          - Open
          - {kind: submenu, label: Export, items: [CSV, PDF]}
          - {kind: check, label: Pinned}
          - Delete
    body:
      - {kind: item, label: Agenda, menu: file}
      - {kind: item, label: Budget, menu: file}
      - {kind: item, label: Contract}

- id: scroll
  success_trigger:
    canonical_predicate:
      target_state: {last_activated_item_path: [December]}
  scene:
    frame: {title: Reports, page_scroll: true}
    menus:
      months:
        max_rows: 4
        items: [January, February, March, April, May, June, July, August, September, October, November, December]
    body:
      - {kind: item, label: Sales, menu: months}
