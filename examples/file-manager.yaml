- id: tidy-the-inbox
  format_version: 3
  finish: agent
  max_steps: 40
  browsergym_goal: >-
    Make a folder called “Travel” at the top level of Folders, and move every receipt into it.
    Rename the scan that came from Lisbon to “Lease”. Then delete the largest file.
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          travel: {new: true, label: Travel, list: Folders}
          Hotel: {list: travel}
          Taxi: {list: travel}
          Train: {list: travel}
          scan-lisbon: {label: Lease}
          Site tour: {removed: true}
  scene:
    frame: {title: Drive, width: 900}
    selection: checkboxes
    undo: true
    menus:
      file:
        items:
          - {kind: cut, label: Cut, icon: scissors}
          - {kind: copy, label: Copy, icon: copy}
          - {kind: rename, label: Rename…, icon: edit, forbid: "/:"}
          - {kind: properties, label: Properties, icon: info, fields: [Origin]}
          - {kind: divider}
          - kind: confirm
            label: Delete…
            icon: trash
            danger: true
            modal: true
            prompt: Deleted files leave the drive.
            ok: Delete
            sets: {removed: true}
      place:
        items:
          - {kind: paste, label: Paste, icon: clipboard}
          - {kind: create, label: New folder…, icon: folder, makes: {menu: place, icon: folder, folder: true}}
      inbox:
        items: [{kind: paste, label: Paste, icon: clipboard}]
    body:
      - kind: box
        dir: row
        children:
          - kind: box
            title: Folders
            width: 280
            menu: place
            children:
              - kind: tree
                nodes:
                  - {label: Contracts, icon: folder, folder: true, menu: place}
                  - {label: Photos, icon: folder, folder: true, menu: place}
          - kind: box
            title: Inbox
            height: 420
            menu: inbox
            children:
              - {kind: search, label: Search files}
              - kind: table
                sortable: true
                columns: [Name, Kind, Size]
                rows:
                  - {label: Budget, cells: [Sheet, 86 KB], menu: file, state: {properties: {Origin: Oslo}}}
                  - {label: Hotel, cells: [Receipt, 120 KB], menu: file, state: {properties: {Origin: Turin}}}
                  - {label: Scan, id: scan-oslo, cells: [Image, 2.1 MB], menu: file, state: {properties: {Origin: Oslo}}}
                  - {label: Scan, id: scan-lisbon, cells: [Image, 1.8 MB], menu: file, state: {properties: {Origin: Lisbon}}}
                  - {label: Taxi, cells: [Receipt, 44 KB], menu: file, state: {properties: {Origin: Turin}}}
                  - {label: Site tour, cells: [Video, 310 MB], menu: file, state: {properties: {Origin: Lisbon}}}
                  - {label: Minutes, cells: [Text, 900 KB], menu: file, state: {properties: {Origin: Oslo}}}
                  - {label: Train, cells: [Receipt, 61 KB], menu: file, state: {properties: {Origin: Turin}}}
