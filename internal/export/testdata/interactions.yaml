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
