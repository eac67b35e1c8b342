# Every interaction at once, with each form of entry and each kind of place. The harness adds a copy with a button for an opener.
- id: manager
  format_version: 3
  finish: agent
  browsergym_goal: Archive Budget.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Budget: {removed: true}}}
  scene_context: {clutter: medium, spacing: compact}
  scene:
    frame: {title: Drive, width: 900}
    selection: checkboxes
    undo: true
    menus:
      row:
        items:
          - {kind: cut, label: Cut}
          - {kind: copy, label: Copy}
          - {kind: paste, label: Paste}
          - {kind: rename, label: Rename…, forbid: "/:"}
          - {kind: properties, label: Properties, fields: [Owner]}
          - {kind: check, label: Watch, many: "Watch all {n}"}
          - kind: submenu
            label: Change
            items:
              - {label: Shrink, sets: {cells: {Size: 2 kB}}, also: [{target: Logo, badges: {Stale: true}}]}
              - {label: Send to Pinned, sets: {list: Reports}, needs: {cells: {Size: 2 kB}, reason: Shrink it first}}
              - {kind: radio, label: Access, options: [Private, Team], value: Private}
          - {label: Archive, sets: {removed: true}}
          - {kind: confirm, label: Delete…, danger: true, modal: true, permanent: true, prompt: This cannot be undone., ok: Delete, sets: {removed: true}}
      item:
        items:
          - {kind: cut, label: Cut}
          - {kind: copy, label: Copy}
          - {kind: paste, label: Paste}
          - {kind: rename, label: Rename…}
          - {kind: check, label: Watch, checked: true}
          - {label: Archive, sets: {removed: true}}
          - {kind: confirm, label: Delete…, sets: {removed: true}}
      folder:
        items:
          - {kind: cut, label: Cut}
          - {kind: copy, label: Copy}
          - {kind: paste, label: Paste}
          - {kind: create, label: New folder…, makes: {menu: folder, icon: folder, folder: true}}
          - {kind: rename, label: Rename…}
          - {label: Archive, sets: {removed: true}}
      list:
        items:
          - {kind: paste, label: Paste}
          - {kind: create, label: New note…, makes: {menu: item, icon: file}}
    body:
      - kind: box
        dir: row
        children:
          - kind: box
            title: Folders
            menu: list
            width: 230
            children:
              - kind: tree
                nodes:
                  - label: Drafts
                    icon: folder
                    menu: folder
                    children:
                      - {label: Notes, id: draft-notes, icon: file, menu: item}
                      - {label: Old, icon: folder, folder: true, menu: folder}
                  - {label: Reports, icon: folder, folder: true, menu: folder}
                  - {label: Vault, icon: lock, folder: true}
          - kind: box
            title: Files
            menu: list
            children:
              - {kind: search, label: Search files}
              - kind: table
                sortable: true
                columns: [Name, Size]
                rows:
                  - {label: Scan 10, cells: [1.2 MB], menu: row, state: {properties: {Owner: Ingrid}}}
                  - {label: Budget, cells: [80 kB], menu: row, state: {properties: {Owner: Tomás}}}
                  - {label: scan 9, cells: [3 GB], menu: row, state: {properties: {Owner: Wen}}}
                  - {label: Notes, cells: [80 kB], menu: row, state: {properties: {Owner: Ada}}}
                  - {label: System, cells: [12 kB]}
          - kind: box
            title: Pinned
            menu: list
            width: 230
            children:
              - {kind: item, label: Logo, icon: image, menu: item}
              - {kind: item, label: Readme, icon: file}
              - {kind: item, look: card, label: Plan, meta: Due Friday, menu: item}
# The rarer arrangements: boxes in boxes, two tables in one, a search of the whole scene, and selecting by click alone.
- id: office
  format_version: 3
  finish: agent
  browsergym_goal: Archive Rent.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Rent: {removed: true}}}
  scene:
    frame: {kind: drawer, title: Office, width: 900}
    selection: click
    undo: true
    menus:
      entry:
        items:
          - kind: group
            label: Edit
            items: [{kind: cut, label: Cut}, {kind: copy, label: Copy}, {kind: paste, label: Paste}]
          - {kind: rename, label: Rename…, forbid: "😀 "}
          - {kind: create, label: New folder…, makes: {menu: entry, icon: folder, folder: true}}
          - {kind: radio, label: Colour, options: [Red, Blue], value: Red}
          - {label: Print, disabled: true}
          - {label: Mark, sets: {label: Marked}, also: [{target: Memo, list: Outer}]}
          - {label: Archive, sets: {removed: true}}
      ticket:
        items: [{kind: cut, label: Cut}, {kind: copy, label: Copy}, {kind: confirm, label: Archive, sets: {removed: true}}]
      bill:
        items:
          - {kind: cut, label: Cut}
          - {kind: copy, label: Copy}
          - {kind: paste, label: Paste}
          - {kind: rename, label: Rename…}
          - {kind: radio, label: Colour, options: [Red, Green], value: Red}
          - {label: Print}
          - {label: Pay, sets: {cells: {Due: "—"}}, needs: {target: Memo, label: Marked, reason: Mark the memo}}
          - {label: Archive, sets: {removed: true}}
      list:
        items:
          - {kind: paste, label: Paste}
          - {kind: create, label: New note…, makes: {menu: entry, icon: file}}
    body:
      - {kind: search, label: Search}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Outer
            menu: list
            children:
              - {kind: item, label: Ticket, meta: Stale, menu: ticket}
              - kind: box
                children:
                  - kind: table
                    sortable: true
                    columns: [Bill, Due]
                    rows: [{label: Rent, cells: [Mar 1], menu: bill}, {label: Water, cells: [Jan 9], menu: bill}]
              - kind: box
                title: Inner
                menu: list
                children:
                  - {kind: table, columns: [Payee], rows: [{label: Bank}]}
                  - {kind: table, sortable: true, columns: [Bill, Due], rows: [{label: Power, cells: [Feb 2], menu: bill}]}
          - kind: box
            title: Shelf
            menu: list
            children:
              - {kind: item, look: bubble, label: Memo, menu: entry}
              - kind: tree
                nodes:
                  - label: Year
                    menu: entry
                    children: [{label: Spring, menu: entry, children: [{label: May, menu: entry}]}]
              - {kind: text, text: Kept for seven years}
