# Text in every colour, on every background that a scene can put behind it.
id: colours
format_version: 3
finish: agent
browsergym_goal: Archive Budget.
success_trigger:
  canonical_predicate:
    target_state: {outcome: {Budget: {removed: true}}}
scene_context: {clutter: medium, spacing: compact}
scene:
  frame: {title: Drive, width: 860, footer: [Close, Save]}
  selection: checkboxes
  undo: true
  menus:
    row:
      items:
        - {kind: rename, label: Rename…, forbid: "/", shortcut: F2}
        - {kind: properties, label: Properties, fields: [Owner]}
        - {kind: check, label: Watch, checked: true, shortcut: W}
        - {kind: radio, label: Access, options: [Private, Team], value: Private}
        - {label: Restore, needs: {never: true, reason: Nothing to restore}}
        - {label: Archive, sets: {removed: true}}
        - {kind: confirm, label: Delete…, danger: true, shortcut: Del, prompt: "Delete it?", ok: Delete, sets: {removed: true}}
  body:
    - kind: box
      dir: row
      children:
        - kind: box
          children:
            - {kind: item, label: Budget, menu: row, meta: 2 kB, badges: &badges [New, Paid, Due, Failed, Draft], state: &owner {properties: {Owner: Ada}}}
            - {kind: item, label: Plan, menu: row, tone: info, lines: [Second line], badges: *badges, state: *owner}
            - {kind: item, label: Audit, menu: row, tone: success, meta: 3 kB, badges: *badges, state: *owner}
            - {kind: item, label: Notes, menu: row, tone: warning, meta: 4 kB, badges: *badges, state: *owner}
            - {kind: item, label: Risks, menu: row, tone: danger, meta: 5 kB, badges: *badges, state: *owner}
            - kind: table
              columns: [Name, Size]
              striped: true
              rows:
                - {label: Logo, cells: [6 kB], menu: row, state: *owner}
                - {label: Icon, cells: [7 kB], menu: row, state: *owner}
            - {kind: tree, nodes: [{label: Drafts, icon: folder, meta: 2 files, menu: row, state: *owner}]}
        - kind: box
          width: 260
          children:
            - {kind: banner, tone: info, text: Syncing now}
            - {kind: banner, tone: success, text: All saved}
            - {kind: banner, tone: warning, text: Nearly full}
            - {kind: banner, tone: danger, text: Sync failed}
            - {kind: box, dir: row, children: [{kind: button, label: Share}, {kind: button, label: Upload, primary: true}]}
            - {kind: switch, label: Offline copies, checked: true}
            - {kind: slider, label: Quota, value: 60}
            - {kind: item, look: card, label: Report, media: bars, menu: row, badges: [Open], state: *owner}
