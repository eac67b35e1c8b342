- id: context_menu-antd-v2-T16
  name: Scroll a build's menu to a comparison
  canonical_type: context_menu
  implementation_source: antd
  task_template: scroll_find
  scene_context:
    theme: light
    spacing: compact
    layout: nested_scroll
    placement: bottom_right
    scale: small
    instances: "1"
    guidance: text
    clutter: high
  component_context:
    overlay_model: single_overlay
    internal_scroll_region: true
    confirmation_model: auto_apply
    precision_surface: discrete
    secondary_supporting_primitive: none
  difficulty: {difficulty_bucket: hard, tier: L3}
  success_trigger:
    canonical_predicate:
      predicate_type: path_equals
      target_state: {last_activated_item_path: [Compare with previous snapshot]}
      require_confirm: false
      require_correct_instance: true
      target_instance_label_or_id: Build 217
  scene:
    frame: {kind: card, title: Build history, width: 720}
    shell: {app: code}
    menus:
      build:
        max_rows: 8
        items:
          - kind: group
            label: Inspect
            items:
              - {label: Open build, icon: external}
              - {label: View logs, icon: terminal}
              - {label: View test results, icon: check}
              - {label: Browse artifacts, icon: box}
              - {label: Show timings, icon: clock}
          - kind: group
            label: Copy
            items:
              - {label: Copy SHA, icon: copy}
              - {label: Copy link, icon: link}
              - {label: Copy branch name, icon: branch}
          - kind: group
            label: Compare
            items:
              - {label: Diff to baseline, icon: code}
              - {label: Compare with latest, icon: columns}
              - {label: Compare with previous snapshot, icon: history}
              - {label: Compare with release, icon: tag}
          - kind: group
            label: Manage
            items:
              - {label: Re-run, icon: restart}
              - {label: Re-run failed jobs, icon: refresh}
              - {label: Promote to staging, icon: arrow-up}
              - {label: Keep forever, icon: pin}
              - {label: Add comment, icon: message}
              - {label: Archive, icon: archive}
    body:
      - kind: box
        dir: row
        children:
          - {kind: chips, labels: [main, All workflows, Last 7 days]}
          - {kind: switch, label: Failures only}
          - {kind: button, label: Run workflow, icon: play, primary: true}
      - kind: box
        dir: row
        children:
          - kind: box
            title: Deployment summary
            width: 310
            children:
              - kind: box
                dir: row
                children:
                  - {kind: stat, label: Live version, value: "4.12.0", meta: Since Tuesday}
                  - {kind: stat, label: Pass rate, value: "92%", meta: This week}
              - {kind: item, look: card, label: Pipeline duration, meta: Median 6 min, media: bars}
              - {kind: banner, text: "Deploys are frozen from Friday 16:00.", tone: warning}
              - {kind: switch, label: Deploy when checks pass, checked: true}
          - kind: box
            height: 340
            children:
              - kind: item
                label: Build 220
                icon: branch
                meta: "9 min ago"
                badges: [Passed]
                lines: [Cache the font files]
              - kind: item
                label: Build 219
                icon: branch
                meta: "40 min ago"
                badges: [Passed]
                lines: [Fix the date picker]
              - kind: item
                label: Build 218
                icon: branch
                meta: "2 hours ago"
                badges: [Failed]
                lines: [Upgrade the test runner]
              - kind: item
                label: Build 217
                icon: branch
                meta: "3 hours ago"
                badges: [Passed]
                lines: [Trim the search index]
                menu: build
              - kind: item
                label: Build 216
                icon: branch
                meta: "5 hours ago"
                badges: [Passed]
                lines: [Add invoice filters]
              - kind: item
                label: Build 215
                icon: branch
                meta: Yesterday
                badges: [Passed]
                lines: [Retry flaky uploads]
              - kind: item
                label: Build 214
                icon: branch
                meta: Yesterday
                badges: [Failed]
                lines: [Split the vendor chunk]
              - kind: item
                label: Build 213
                icon: branch
                meta: Yesterday
                badges: [Passed]
                lines: [Update translations]
              - {kind: item, label: Build 212, icon: branch, meta: Monday, badges: [Passed], lines: [Log slow queries]}
              - {kind: item, label: Build 211, icon: branch, meta: Monday, badges: [Passed], lines: [Remove old flags]}
              - kind: item
                label: Build 210
                icon: branch
                meta: Monday
                badges: [Passed]
                lines: [Tidy the sign-in form]
              - kind: item
                label: Build 209
                icon: branch
                meta: Last week
                badges: [Passed]
                lines: [Compress avatars]
