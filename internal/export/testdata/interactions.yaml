- id: held-keys
  format_version: 3
  finish: agent
  actions_per_step: 1
  browsergym_goal: Delete the drafts.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Alpha: {removed: true}, Gamma: {removed: true}, Omega: {removed: true}}}
  scene:
    selection: click
    undo: true
    menus:
      note:
        items:
          - {label: Star, sets: {badges: {Starred: true}}}
          - {label: Pin, sets: {badges: {Pinned: true}}}
          - {kind: confirm, label: Delete…, modal: true, prompt: "Delete for good?", ok: Delete, sets: {removed: true}}
    body:
      - {kind: item, label: Alpha, meta: Draft, menu: note}
      - {kind: item, label: Beta, meta: Sent, menu: note}
      - {kind: item, label: Gamma, meta: Draft, menu: note}
      - {kind: item, label: Delta, meta: Sent, menu: note}
      - {kind: item, label: Omega, meta: Draft, menu: note}
- id: far-row
  format_version: 3
  finish: agent
  browsergym_goal: Rename “Yew” to “Tom's tree”.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Yew: {label: Tom's tree}}}
  scene:
    frame: {width: 560}
    selection: checkboxes
    opener: button
    menus:
      tree: {items: [{kind: rename, label: Rename…}]}
    body:
      - kind: box
        title: Trees
        height: 260
        children:
          - {kind: search, label: Search trees}
          - kind: table
            sortable: true
            columns: [Name, Height]
            rows:
              - {label: Ash, cells: [20 m], menu: tree}
              - {label: Oak, id: oak-1, cells: [25 m], menu: tree}
              - {label: Oak, id: oak-2, cells: [31 m], menu: tree}
              - {label: Birch, cells: [14 m], menu: tree}
              - {label: Elm, cells: [18 m], menu: tree}
              - {label: Fir, cells: [40 m], menu: tree}
              - {label: Larch, cells: [35 m], menu: tree}
              - {label: Pine, cells: [28 m], menu: tree}
              - {label: Yew, cells: [9 m], menu: tree}
- id: expenses
  format_version: 3
  finish: agent
  browsergym_goal: Star “Rent”.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Rent: {cells: {Mark: Star}}}}
  scene:
    frame: {width: 560}
    menus:
      expense:
        items:
          - {kind: rename, label: Rename…, icon: edit}
          - {label: Lock, icon: lock}
          - {label: Unlock, icon: unlock}
          - {label: Star, icon: star, sets: {cells: {Mark: Star}}}
    body:
      - kind: table
        columns: [Name, Mark, Paid by, Amount]
        rows:
          - {label: Rent, cells: [None, Card, $900], menu: expense}
          - {label: Fuel, cells: [None, Card, $40], menu: expense}
          - {label: Lunch, id: lunch-1, cells: [None, Cash, $40], menu: expense}
          - {label: Lunch, id: lunch-2, cells: [None, Card, $40], menu: expense}
- id: same-owner
  format_version: 3
  finish: agent
  max_steps: 30
  browsergym_goal: Give “Zinc” the same owner as “Argon”, and then archive “Boron”.
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Zinc: {cells: {Owner: Mei}}, Boron: {cells: {State: Archived}}}}
  scene:
    frame: {width: 560}
    menus:
      project:
        items:
          - {label: Omar, sets: {cells: {Owner: Omar}}}
          - {label: Mei, sets: {cells: {Owner: Mei}}}
          - {label: Pause, sets: {cells: {State: Paused}}}
          - {label: Archive, sets: {cells: {State: Archived}}, needs: {cells: {State: Paused}, reason: Pause it first}}
    body:
      - kind: box
        height: 200
        children:
          - kind: table
            columns: [Name, Owner, State]
            rows:
              - {label: Argon, cells: [Mei, Live], menu: project}
              - {label: Boron, cells: [Omar, Live], menu: project}
              - {label: Carbon, cells: [Omar, Live], menu: project}
              - {label: Iron, cells: [Omar, Live], menu: project}
              - {label: Lead, cells: [Omar, Live], menu: project}
              - {label: Neon, cells: [Omar, Live], menu: project}
              - {label: Tin, cells: [Omar, Live], menu: project}
              - {label: Zinc, cells: [Omar, Live], menu: project}
