- id: tidy
  finish: agent
  browsergym_goal: Delete both drafts, and archive the plan.
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          First draft: {removed: true}
          Second draft: {removed: true}
          Plan: {list: Archive}
  scene_context: {clutter: low}
  scene:
    frame: {title: Documents, width: 560}
    menus:
      file:
        items:
          - {label: Download, icon: download}
          - {label: Lock, icon: lock, sets: {badges: {Locked: true}}}
          - {label: Unlock, icon: unlock, sets: {badges: {Locked: false}}}
          - kind: submenu
            label: Move to
            icon: move
            items: [{label: Inbox, sets: {list: Inbox}}, {label: Archive, sets: {list: Archive}}]
          - kind: confirm
            label: Delete…
            icon: trash
            danger: true
            sets: {removed: true}
            needs: {badges: {Locked: false}, reason: Unlock it first}
    body:
      - kind: box
        title: Inbox
        children:
          - {kind: item, label: First draft, icon: file, menu: file}
          - {kind: item, label: Second draft, icon: file, badges: [Locked], menu: file}
          - {kind: item, label: Plan, icon: file, menu: file}
      - {kind: switch, label: Sync}
      - {kind: slider, label: Zoom, value: 40}
      - kind: box
        title: Archive
        children: [{kind: item, label: Minutes, icon: file, menu: file}]
- &services
  id: stop
  finish: agent
  success_trigger:
    canonical_predicate:
      target_state: {outcome: {Ledger: {list: Retired}, Search: {cells: {Status: Running}}}}
  scene:
    frame: {title: Services, width: 560}
    menus:
      service:
        items:
          - {label: Stop, sets: {cells: {Status: Stopped}}}
          - {label: Retire, sets: {list: Retired}}
          - {label: Hand over, needs: {cells: {Owner: You}, reason: Only its owner can hand a service over to another team}}
    body:
      - kind: box
        title: Live
        children:
          - kind: table
            columns: [Service, Status, Owner]
            rows:
              - label: Ledger
                cells: [Running, You]
                menu: service
                state: {needs: {Retire: {target: Checkout, cells: {Status: Stopped}, reason: Checkout is using it}}}
              - {label: Checkout, cells: [Running, You], menu: service}
              - {label: Search, cells: [Running, Platform], menu: service}
              - {label: Mailer, cells: [Running, You], menu: service}
      - kind: box
        title: Retired
        children:
          - {kind: table, columns: [Service, Status, Owner], rows: [{label: Fax, cells: [Stopped, You], menu: service}]}
- <<: *services
  id: impossible
  browsergym_goal: Hand Search over.
  success_trigger:
    canonical_predicate:
      target_instance_label_or_id: Search
      target_state: {infeasible: true, blocked_item_path: [Hand over]}
