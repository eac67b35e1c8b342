- id: rows
  scene_context: {spacing: compact, scale: small, placement: top_left}
  success_trigger: &lock-beta
    canonical_predicate:
      target_state: {last_activated_item_path: [Lock]}
      require_correct_instance: true
      target_instance_label_or_id: Beta
  scene:
    frame: {title: Servers}
    menus: &menus
      main:
        items:
          - {label: Lock, icon: lock, shortcut: Ctrl+L}
          - {label: Paste, disabled: true}
          - Unlock
          - {kind: divider}
          - kind: submenu
            label: Move
            items:
              - Lock
              - {kind: submenu, label: Under archive, items: [As sibling, As child]}
          - kind: group
            label: Options
            items:
              - {kind: check, label: Pinned}
              - {kind: radio, label: Priority, options: [Low, High], value: Low}
          - {kind: confirm, label: Delete…, prompt: "Delete this server?", ok: Delete, cancel: Keep, danger: true}
    body: &rows
      - {kind: item, label: Alpha, menu: main}
      - {kind: item, label: Beta, menu: main}
      - {kind: item, label: Gamma, menu: main}
      - {kind: item, label: Decoy}

- id: modal
  success_trigger: *lock-beta
  scene: {frame: {kind: modal, title: Servers}, menus: *menus, body: *rows}

- id: drawer
  success_trigger: *lock-beta
  scene: {frame: {kind: drawer, title: Servers}, menus: *menus, body: *rows}

- id: badges
  success_trigger: *lock-beta
  scene:
    frame: {title: Servers, width: 620}
    menus: *menus
    body:
      - {kind: item, label: Beta, menu: main, badges: &tones [Open, Active, Pending, Failed, Plain]}
      - kind: box
        dir: grid
        cols: 3
        children:
          - {kind: item, look: card, label: Many, media: photo, badges: *tones}
          - {kind: item, look: card, label: Tinted, media: photo, tone: danger, badges: *tones}
          - {kind: item, look: card, label: Bare, media: photo}

- id: table
  scene_context: {clutter: high}
  success_trigger: *lock-beta
  scene:
    frame: {title: Servers, width: 600}
    menus:
      main:
        items:
          - Lock
          - {label: Drain, sets: {cells: {Status: Draining its connections}}}
          - {label: Remove, sets: {removed: true}}
    body:
      - kind: table
        columns: [Server, Status, Load]
        rows:
          - {label: Beta, cells: [Up, "12"], menu: main}
          - {label: The server with the longest name, cells: [Up, "7"], menu: main}
      - kind: box
        title: Spares
        height: 120
        children:
          - kind: table
            columns: [Spare, Rack]
            rows:
              - {label: One, cells: [A]}
              - {label: Two, cells: [A]}
              - {label: Three, cells: [B]}
              - {label: Four, cells: [B]}
              - {label: Five, cells: [C]}
              - {label: Six, cells: [C]}

- id: tree-levels
  success_trigger: *lock-beta
  scene:
    menus: *menus
    body:
      - kind: tree
        nodes:
          - {label: Region, children: [{label: Rack, children: [{label: Beta, menu: main}]}]}
          - {label: Spare}

- id: low
  scene_context: {placement: bottom_left}
  success_trigger:
    canonical_predicate: {target_state: {confirmed_action_path: [Delete]}}
  scene:
    menus:
      main:
        items: [{kind: confirm, label: Delete…}]
    body: [{kind: item, label: Beta, menu: main}]

- id: nested
  scene_context: {placement: bottom_right}
  success_trigger:
    canonical_predicate: {target_state: {confirmed_action_path: [More, Erase]}}
  scene:
    menus:
      main:
        max_rows: 4
        items:
          - Open
          - {kind: submenu, label: More, items: [{kind: check, label: Watched}, {kind: confirm, label: Erase…}]}
          - kind: submenu
            label: Send to
            items: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
          - Copy
          - Rename
          - {kind: submenu, label: Last, items: [Inside]}
    body: [{kind: item, label: Beta, menu: main}]

- id: typing
  success_trigger:
    canonical_predicate: {target_state: {last_activated_item_path: [Send email]}}
  scene:
    menus: {main: {items: [Send feedback, Send email, Delete]}}
    body: [{kind: item, label: Beta, menu: main}]

- id: tree
  success_trigger: *lock-beta
  scene:
    menus: *menus
    body:
      - kind: tree
        nodes:
          - label: Alpha
            menu: main
            children:
              - {label: Beta, menu: main, children: [{label: Gamma, menu: main}]}
              - {label: Decoy}

- id: pane
  success_trigger: *lock-beta
  scene:
    frame: {width: 220}
    menus: *menus
    body: [{kind: item, look: pane, label: Beta, lines: [Idle since Monday], menu: main}]

- id: scrolling
  scene_context: {placement: top_left}
  success_trigger: *lock-beta
  scene:
    frame: {title: Servers, page_scroll: true}
    menus:
      main: {max_rows: 4, items: [Open, Rename, Copy, Duplicate, Share, Restart, Unlock, Archive, Lock, Export]}
    body:
      - {kind: item, label: Alpha}
      - {kind: item, label: Delta}
      - {kind: item, label: Beta, menu: main}

# Each id is another row's label.
- id: crossed-ids
  success_trigger:
    canonical_predicate: {target_state: {outcome: {Alpha: {removed: true}}}}
  scene:
    menus:
      main:
        items:
          - {label: Archive, sets: {badges: {Archived: true}}}
          - {label: Restore, sets: {badges: {Archived: false}}}
          - kind: confirm
            label: Delete…
            sets: {removed: true}
            needs: {target: Beta, badges: {Archived: true}, reason: Archive the other}
    body:
      - {kind: box, title: Old, children: [{kind: item, id: Alpha, label: Beta, menu: main}]}
      - {kind: box, title: New, children: [{kind: item, id: Beta, label: Alpha, menu: main}]}

- id: right-to-left
  success_trigger:
    canonical_predicate: {target_state: {last_activated_item_path: [שמירה כקובץ PDF חדש]}}
  format_version: 2
  finish: agent
  scene:
    menus: {main: {items: [פתיחה, שמירה כקובץ PDF חדש]}}
    body: [{kind: item, id: report, label: דוח PDF שנתי, menu: main}]

- id: hostile
  success_trigger:
    canonical_predicate:
      target_state: {last_activated_item_path: ['<b>"Sub" &amp; ${1}</b>', '</script><script>planted=1</script>']}
  scene:
    frame: {title: '<img src=x onerror="planted=1">', footer: ['<!--']}
    shell: {name: '</main><i id="planted">', nav: ['</style><i id="planted">']}
    menus:
      main:
        items:
          - kind: submenu
            label: '<b>"Sub" &amp; ${1}</b>'
            items: ['</script><script>planted=1</script>', __proto__, {kind: check, label: constructor}, 日本語 עברית]
    body:
      - {kind: text, text: '<script>planted=1</script> $& {{.}}'}
      - {kind: item, label: '"><i id="planted">''', menu: main}

# Every kind of node, every look and every picture. The tests put it in each frame.
- id: everything
  scene_context: {spacing: compact, scale: small, clutter: high}
  success_trigger: *lock-beta
  scene:
    frame: {title: Everything, width: 900, footer: [Close, Save]}
    menus: *menus
    body:
      - kind: box
        dir: row
        children:
          - {kind: item, look: chip, label: Beta, menu: main}
          - {kind: reference, icon: lock}
          - {kind: reference, shortcut: Ctrl+L}
          - {kind: chips, labels: [One, Two]}
          - {kind: button, label: Refresh, primary: true}
          - {kind: switch, label: Live, checked: true}
          - {kind: swatches, label: Fill, colors: ["#ff0000", "#00aa55"]}
          - {kind: text, text: Pinned by you, show_if: Pinned}
      - kind: box
        dir: row
        children:
          - {kind: slider, label: Zoom, value: 40}
          - {kind: banner, text: Saved a minute ago, tone: success}
          - {kind: stat, label: Requests, value: "1,204", meta: +3%}
          - {kind: item, look: bubble, label: Message, lines: [See you at noon]}
      - kind: box
        dir: grid
        cols: 6
        children:
          - {kind: item, look: card, label: Chart, media: chart}
          - {kind: item, look: card, label: Bars, media: bars}
          - {kind: item, look: card, label: Heat, media: heatmap}
          - {kind: item, look: card, label: Photo, media: photo, tone: warning}
          - {kind: item, look: card, label: Blocks, media: blocks}
          - {kind: item, look: pane, label: Code, media: code, lines: [let a = 1]}
      - kind: box
        dir: row
        children:
          - {kind: table, striped: true, columns: [Name, Units], rows: [{label: North, cells: ["8"], menu: main}, {label: South, cells: ["9"]}]}
          - {kind: table, columns: [Site, Total], rows: [{label: East, cells: [{text: "20", menu: main}]}]}
          - {kind: tree, nodes: [{label: Root, icon: lock, children: [{label: Leaf, meta: 2 kB, menu: main}]}]}
      - kind: box
        dir: row
        children:
          - {kind: canvas, width: 240, height: 100, children: [{kind: item, look: shape, label: Square, at: [16, 16], size: [96, 48], menu: main}]}
          - kind: box
            title: Scrolling
            height: 60
            children:
              - {kind: item, label: First, icon: lock, meta: 3 kB, badges: [New], lines: [A second line]}
              - {kind: item, label: Second}
              - {kind: item, label: Third}

- id: hebrew
  browsergym_goal: פתחו את הדוח.
  success_trigger:
    canonical_predicate: {target_state: {last_activated_item_path: [פתיחה]}}
  scene:
    lang: he
    opener: button
    selection: checkboxes
    undo: true
    menus: {main: {items: [פתיחה, {kind: submenu, label: עוד, items: [{kind: rename, label: שם חדש}]}]}}
    body: [{kind: table, sortable: true, columns: [שם, גודל], rows: [{label: דוח, cells: [12], menu: main}]}]
    words:
      quote: „{text}”
      cancel: ביטול
      rename: שמירה
      name: שם
      name_empty: יש להזין שם.
      cancelled: "{item} בוטל עבור {subject}"
      selected: "נבחרו: {n}"
      dismiss: סגירה
      select: בחירת {name}
      select_all: בחירת הכול
      more_actions: פעולות עבור {name}
      actions: פעולות
