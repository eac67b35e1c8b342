# One scene with every move, under several goals. Each change but a deletion or a mailing can be put right without Undo.
- id: gather
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          trips: {new: true, makes: {folder: true}, label: Trips, list: Drive}
          Hotel: {list: trips}
          Taxi: {list: trips}
          Train: {list: trips}
          old-notes: {label: Draft}
  scene: &drive
    frame: {title: Files, width: 520}
    selection: click
    undo: true
    menus:
      file:
        items:
          - {kind: cut, label: Cut}
          - {kind: copy, label: Copy}
          - {kind: rename, label: Rename…, forbid: /}
          - {kind: check, label: Offline}
          - {label: Mail}
          - {kind: confirm, label: Delete…, modal: true, prompt: "Are you sure?", sets: {removed: true}}
      place:
        items:
          - {kind: paste, label: Paste}
          - {kind: create, label: New folder…, makes: {menu: folder, folder: true}}
          - {kind: create, label: New file…, makes: {menu: file}}
      folder:
        items:
          - {kind: cut, label: Cut}
          - {kind: paste, label: Paste}
          - {kind: rename, label: Rename…}
          - {kind: create, label: New folder…, makes: {menu: folder, folder: true}}
          - {kind: confirm, label: Delete…, modal: true, prompt: "Are you sure?", sets: {removed: true}}
    body:
      - kind: box
        title: Drive
        menu: place
        children:
          - {kind: search, label: Search}
          - kind: tree
            nodes:
              - label: Inbox
                menu: folder
                children:
                  - {label: Hotel, menu: file}
                  - {label: Taxi, menu: file}
                  - {label: Train, menu: file}
                  - {label: Notes, id: new-notes, menu: file}
                  - {label: Readme}
              - {label: Old, menu: folder, children: [{label: Notes, id: old-notes, menu: file}]}
              - {label: Backup, folder: true, menu: folder}
- id: copies
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          first: {copy_of: Hotel, list: Backup}
          second: {copy_of: Taxi, list: Backup, label: Cab}
          third: {copy_of: Train, list: Backup}
          Hotel: {removed: true}
  scene: *drive
- id: nest
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          year: {new: true, makes: {folder: true}, label: "2026", list: Backup}
          month: {new: true, makes: {folder: true}, label: May, list: year}
          Old: {removed: true}
          old-notes: {list: month}
  scene: *drive
- id: offline
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          Hotel: {checked: {Offline: true}}
          Taxi: {checked: {Offline: true}}
          Train: {checked: {Offline: true}}
          new-notes: {checked: {Offline: true}}
  scene: *drive
- id: mail
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate: {target_instance_label_or_id: old-notes, target_state: {last_activated_item_path: [Mail]}}
  scene: *drive
- id: delete
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate: {target_instance_label_or_id: Taxi, target_state: {confirmed_action_path: [Delete]}}
  scene: *drive
- id: check
  format_version: 3
  finish: agent
  success_trigger:
    canonical_predicate: {target_instance_label_or_id: Taxi, target_state: {checked_items: {Offline: true}}}
  scene: *drive
- id: blocked
  format_version: 3
  finish: agent
  browsergym_goal: Delete the Inbox folder.
  success_trigger:
    canonical_predicate: {target_instance_label_or_id: Inbox, target_state: {infeasible: true, blocked_item_path: [Delete]}}
  scene: *drive
