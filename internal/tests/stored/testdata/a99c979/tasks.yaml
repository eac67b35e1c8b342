- id: context_menu-challenge1-f58c782e083e128c
  format_version: 2
  name: "code: Proposed changes"
  canonical_type: context_menu
  implementation_source: antd
  task_template: off_screen
  browsergym_goal: "When you have a moment, convert both “Support dark mode” and “Rename config keys” to draft (“Review → Convert to draft”). This is in “Proposed changes”. If something else must change first, change it, and leave the rest. If some of this isn't possible, tell me and leave it all alone."
  goal_source: product
  suite: challenge
  split: train
  finish: agent
  actions_per_step: 1
  scoring: strict
  max_steps: 40
  scene_context: {theme: light, spacing: comfortable, scale: default, placement: off_center, clutter: medium}
  difficulty: {difficulty_bucket: mid, tier: L1}
  success_trigger:
    canonical_predicate:
      target_state:
        outcome: {Rename config keys: {cells: {Stage: Draft}}, Support dark mode: {cells: {Stage: Draft}}}
  scene:
    frame: {title: Proposed changes, width: 830, nudge: [7, -4]}
    shell: {app: code}
    menus:
      row:
        items:
          - {label: Copy branch name, icon: copy}
          - {kind: divider}
          - kind: submenu
            label: Review
            icon: eye
            items:
              - Leave a comment
              - Request changes
              - {kind: divider}
              - {label: Convert to draft, sets: {cells: {Stage: Draft}}}
              - {label: Mark as ready, sets: {cells: {Stage: Ready}}}
              - {kind: divider}
              - kind: submenu
                label: Reviewer
                items:
                  - label: Hannah Weber
                    sets: {cells: {Reviewer: Hannah Weber}}
                    needs: {cells: {Stage: Ready}, reason: Mark it as ready first}
                  - label: Jonas Berg
                    sets: {cells: {Reviewer: Jonas Berg}}
                    needs: {cells: {Stage: Ready}, reason: Mark it as ready first}
                  - label: Liam Walsh
                    sets: {cells: {Reviewer: Liam Walsh}}
                    needs: {cells: {Stage: Ready}, reason: Mark it as ready first}
                  - label: Sofia Rossi
                    sets: {cells: {Reviewer: Sofia Rossi}}
                    needs: {cells: {Stage: Ready}, reason: Mark it as ready first}
                  - label: Tomas Novak
                    sets: {cells: {Reviewer: Tomas Novak}}
                    needs: {cells: {Stage: Ready}, reason: Mark it as ready first}
          - kind: submenu
            label: Branch
            icon: branch
            items:
              - kind: submenu
                label: Change base to
                items:
                  - label: main
                    sets: {cells: {Base: main}}
                    needs: {cells: {Stage: Draft}, reason: Convert it to draft first}
                  - label: develop
                    sets: {cells: {Base: develop}}
                    needs: {cells: {Stage: Draft}, reason: Convert it to draft first}
                  - label: hotfix
                    sets: {cells: {Base: hotfix}}
                    needs: {cells: {Stage: Draft}, reason: Convert it to draft first}
              - Squash commits
              - Rebase
          - {kind: submenu, label: Checks, icon: play, items: [Run again, Download logs]}
          - {kind: divider}
          - kind: confirm
            label: Close…
            icon: trash
            danger: true
            prompt: "Close this pull request without merging?"
            ok: Close
            sets: {removed: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: button, label: New pull request, primary: true}
          - {kind: button, label: Labels}
          - {kind: button, label: Milestones}
      - kind: box
        height: 440
        children:
          - kind: table
            striped: true
            columns: [Pull request, Reviewer, Base, Stage, Opened, Lines]
            rows:
              - {label: Limit upload size, cells: [Tomas Novak, main, Ready, "26 Sep 2026", "875"], menu: row}
              - {label: Paginate comments, cells: [Tomas Novak, staging, Draft, "25 Sep 2026", "1,887"], menu: row}
              - {label: Drop old indexes, cells: [Tomas Novak, staging, Ready, "13 Sep 2026", "312"], menu: row}
              - {label: Handle empty files, cells: [Jonas Berg, develop, Draft, "27 Aug 2026", "598"], menu: row}
              - {label: Log slow queries, cells: [Jonas Berg, hotfix, Ready, "9 Aug 2026", "1,539"], menu: row}
              - {label: Fix logout redirect, cells: [Liam Walsh, develop, Draft, "4 Aug 2026", "215"], menu: row}
              - {label: Sort tags by date, cells: [Sofia Rossi, hotfix, Ready, "3 Aug 2026", "816"], menu: row}
              - {label: Rotate session keys, cells: [Jonas Berg, develop, Draft, "23 Jul 2026", "1,546"], menu: row}
              - {label: Add JSON export, cells: [Hannah Weber, hotfix, Draft, "10 Jul 2026", "301"], menu: row}
              - {label: Translate settings, cells: [Hannah Weber, develop, Draft, "7 Jul 2026", "567"], menu: row}
              - {label: Cache team avatars, cells: [Hannah Weber, staging, Ready, "3 Jul 2026", "277"], menu: row}
              - {label: Speed up startup, cells: [Liam Walsh, hotfix, Ready, "1 Jul 2026", "870"], menu: row}
              - {label: Split billing module, cells: [Sofia Rossi, hotfix, Draft, "29 Jun 2026", "50"], menu: row}
              - {label: Fix signup redirect, cells: [Sofia Rossi, develop, Ready, "26 Jun 2026", "13"], menu: row}
              - {label: Rotate signing keys, cells: [Jonas Berg, develop, Ready, "22 Jun 2026", "1,352"], menu: row}
              - label: Retry failed webhooks
                cells: [Hannah Weber, hotfix, Draft, "13 Jun 2026", "760"]
                menu: row
              - {label: Bump linter version, cells: [Sofia Rossi, staging, Draft, "9 Jun 2026", "1,883"], menu: row}
              - {label: Paginate members, cells: [Sofia Rossi, main, Ready, "2 Jun 2026", "1,100"], menu: row}
              - {label: Speed up tests, cells: [Sofia Rossi, main, Draft, "26 May 2026", "535"], menu: row}
              - {label: Retry failed uploads, cells: [Liam Walsh, hotfix, Draft, "25 May 2026", "1,697"], menu: row}
              - {label: Fix login redirect, cells: [Sofia Rossi, staging, Ready, "23 May 2026", "97"], menu: row}
              - {label: Trim Docker image, cells: [Liam Walsh, staging, Ready, "20 May 2026", "897"], menu: row}
              - label: Refactor order totals
                cells: [Liam Walsh, hotfix, Ready, "9 May 2026", "69"]
                menu: row
                state: {needs: {Convert to draft: {never: true, reason: Only the release bot can do this}}}
              - label: Rename config keys
                cells: [Jonas Berg, develop, Ready, "6 May 2026", "637"]
                menu: row
                state: {needs: {Mark as ready: {never: true, reason: An embargo rules this out}}}
              - {label: Sort branches by date, cells: [Tomas Novak, main, Draft, "2 May 2026", "1,687"], menu: row}
              - {label: Add XML export, cells: [Jonas Berg, staging, Ready, "30 Apr 2026", "1,282"], menu: row}
              - {label: Split admin module, cells: [Hannah Weber, staging, Draft, "26 Apr 2026", "111"], menu: row}
              - {label: Handle huge files, cells: [Tomas Novak, staging, Ready, "18 Apr 2026", "1,191"], menu: row}
              - {label: Bump bundler version, cells: [Sofia Rossi, main, Draft, "10 Apr 2026", "201"], menu: row}
              - label: Validate postcode field
                cells: [Tomas Novak, develop, Ready, "26 Mar 2026", "628"]
                menu: row
              - {label: Support dark mode, cells: [Liam Walsh, main, Ready, "19 Mar 2026", "1,632"], menu: row}
              - {label: Log slow requests, cells: [Hannah Weber, develop, Ready, "10 Mar 2026", "1,101"], menu: row}
              - {label: Document the CLI, cells: [Jonas Berg, hotfix, Ready, "9 Mar 2026", "1,412"], menu: row}
              - {label: Cache user avatars, cells: [Jonas Berg, hotfix, Ready, "25 Feb 2026", "443"], menu: row}
              - {label: Limit request size, cells: [Tomas Novak, develop, Draft, "19 Feb 2026", "942"], menu: row}
              - {label: Support compact mode, cells: [Tomas Novak, main, Draft, "9 Feb 2026", "931"], menu: row}
              - label: Validate phone field
                cells: [Jonas Berg, staging, Ready, "23 Jan 2026", "681"]
                menu: row
                state: {needs: {Convert to draft: {never: true, reason: Only the release bot can do this}}}
              - {label: Rename metric keys, cells: [Liam Walsh, main, Draft, "14 Jan 2026", "754"], menu: row}
