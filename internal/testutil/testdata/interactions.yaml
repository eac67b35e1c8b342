- id: select
  format_version: 3
  finish: agent
  browsergym_goal: Delete the three invoices that are void.
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          INV-102: {removed: true}
          INV-103: {removed: true}
          INV-105: {removed: true}
  scene_context: {clutter: low}
  scene:
    frame: {title: Billing, width: 600}
    selection: checkboxes
    menus:
      invoice:
        items:
          - {label: Mark as paid, icon: check, sets: {cells: {Status: Paid}}}
          - {kind: check, label: Send reminders}
          - {kind: divider}
          - {kind: confirm, label: Delete…, icon: trash, danger: true, modal: true, prompt: This cannot be undone., ok: Delete, sets: {removed: true}}
    body:
      - kind: box
        title: Invoices
        children:
          - kind: table
            columns: [Invoice, Status, Total]
            rows:
              - {label: INV-101, cells: [Due, $120.00], menu: invoice}
              - {label: INV-102, cells: [Void, $75.50], menu: invoice}
              - {label: INV-103, cells: [Void, $980.00], menu: invoice}
              - {label: INV-104, cells: [Paid, "$1,210.00"], menu: invoice}
              - {label: INV-105, cells: [Void, $42.00], menu: invoice}
              - {label: INV-106, cells: [Draft, $310.00]}
- id: button
  format_version: 3
  finish: agent
  browsergym_goal: Move the card about the login page to Done.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Fix the login page: {list: Done}}}
  scene:
    frame: {title: Sprint, width: 640}
    opener: button
    menus:
      card:
        items:
          - {label: Flag, icon: flag, sets: {badges: {Flagged: true}}}
          - kind: submenu
            label: Move to
            icon: move
            items: [{label: To do, sets: {list: To do}}, {label: Done, sets: {list: Done}}]
    body:
      - kind: box
        dir: row
        children:
          - kind: box
            title: To do
            children:
              - {kind: item, look: card, label: Fix the login page, meta: Due Friday, menu: card}
              - {kind: item, look: card, label: Write release notes, meta: Due Monday, menu: card}
              - {kind: item, look: card, label: Plan the offsite, meta: No date}
          - kind: box
            title: Done
            children: [{kind: item, look: card, label: Update the logo, meta: Last week, menu: card}]
- id: dialogs
  format_version: 3
  finish: agent
  browsergym_goal: Rename the scan that came from the Lisbon office to "Lease 2026".
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Scan 2: {label: Lease 2026}}}
  scene:
    frame: {title: Scanner, width: 520}
    menus:
      scan:
        items:
          - {kind: rename, label: Rename…, icon: edit, forbid: "/:"}
          - {kind: properties, label: Properties, icon: info, fields: [Office, Pages]}
          - {kind: divider}
          - {kind: confirm, label: Delete…, icon: trash, danger: true, modal: true, prompt: "Delete this scan for good?", ok: Delete, sets: {removed: true}}
    body:
      - kind: box
        title: Scans
        children:
          - {kind: item, label: Scan 1, icon: file, menu: scan, state: {properties: {Office: Oslo, Pages: "3"}}}
          - {kind: item, label: Scan 2, icon: file, menu: scan, state: {properties: {Office: Lisbon, Pages: "12"}}}
          - {kind: item, label: Scan 3, icon: file, menu: scan, state: {properties: {Office: Turin, Pages: "1"}}}
- id: paste
  format_version: 3
  finish: agent
  browsergym_goal: Move the notes in Drafts to Reports.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {draft-notes: {list: Reports}}}
  scene:
    frame: {title: Drive, width: 480}
    selection: click
    menus:
      file:
        items:
          - {kind: cut, label: Cut, icon: scissors}
          - {kind: copy, label: Copy, icon: copy}
          - {kind: paste, label: Paste, icon: clipboard}
      folder:
        items:
          - {kind: paste, label: Paste, icon: clipboard}
          - {kind: create, label: New folder…, icon: folder, makes: {menu: folder, icon: folder, folder: true}}
    body:
      - kind: box
        title: Team drive
        menu: folder
        children:
          - kind: tree
            nodes:
              - label: Drafts
                icon: folder
                menu: folder
                children:
                  - {label: Notes, id: draft-notes, icon: file, menu: file}
                  - {label: Budget, icon: file, menu: file}
              - label: Shared
                icon: folder
                menu: folder
                children: [{label: Notes, id: shared-notes, icon: file, menu: file}]
              - {label: Reports, icon: folder, folder: true, menu: folder}
- id: undo
  format_version: 3
  finish: agent
  browsergym_goal: Make Studio the default printer, and remove Basement.
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          Studio: {badges: {Default: true}}
          Lobby: {badges: {Default: false}}
          Basement: {removed: true}
  scene:
    frame: {title: Settings, width: 480}
    undo: true
    menus:
      printer:
        items:
          - {label: Make default, icon: star, sets: {badges: {Default: true}}, also: [{target: Lobby, badges: {Default: false}}]}
          - {label: Remove, icon: trash, danger: true, sets: {removed: true}}
      first:
        items: [{label: Remove, icon: trash, danger: true, sets: {removed: true}}]
    body:
      - kind: box
        title: Printers
        children:
          - {kind: item, label: Lobby, badges: [Default], menu: first}
          - {kind: item, label: Studio, menu: printer}
          - {kind: item, label: Basement, menu: printer}
- id: lists
  format_version: 3
  finish: agent
  browsergym_goal: Put the largest of Harbor's orders on hold.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Order 11: {cells: {Status: On hold}}}}
  scene:
    frame: {title: Shop, width: 640}
    selection: click
    menus:
      order:
        items:
          - {label: Put on hold, sets: {cells: {Status: On hold}}}
          - {label: Release, sets: {cells: {Status: Open}}}
    body:
      - kind: box
        title: Orders
        height: 320
        children:
          - {kind: search, label: Search orders}
          - kind: table
            sortable: true
            columns: [Order, Customer, Status, Total]
            rows:
              - {label: Order 1, cells: [Harbor, Open, $90], menu: order}
              - {label: Order 2, cells: [Juniper, Open, "$2,400"], menu: order}
              - {label: Order 3, cells: [Atlas, Open, $310], menu: order}
              - {label: Order 4, cells: [Harbor, Open, $875], menu: order}
              - {label: Order 5, cells: [Atlas, On hold, $55], menu: order}
              - {label: Order 6, cells: [Juniper, Open, $120], menu: order}
              - {label: Order 7, cells: [Meridian, Open, $640], menu: order}
              - {label: Order 8, cells: [Harbor, Open, $15], menu: order}
              - {label: Order 9, cells: [Meridian, Open, "$1,990"], menu: order}
              - {label: Order 10, cells: [Atlas, Open, $230], menu: order}
              - {label: Order 11, cells: [Harbor, Open, "$1,050"], menu: order}
              - {label: Order 12, cells: [Juniper, Open, $480], menu: order}
