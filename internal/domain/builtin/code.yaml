name: code

vocabulary:
  keywords: [build, branch, commit, route, sandbox]
  icon: branch
  media: bars
  titles: [Active branches, Branches under review, Merge queue]
  names: [fix/login-timeout, fix/logout-timeout, feat/dark-mode, feat/draft-mode, release/4.12, release/4.21, chore/bump-deps, chore/pin-deps, perf/read-cache, perf/write-cache, docs/api-guide, docs/cli-guide]
  folders: [Backend repo, Frontend repo, Tooling repo]
  meta: "# commits ahead"
  details: ["Pushed ## minutes ago", "1# files changed", "# review comments"]
  badges: [Passing, Draft, Approved]
  columns: [[Branch], [Ahead, "#"], [Behind, "##"], [Coverage, "8#%"]]
  actions:
    - [Compare, Compare with main, Compare with parent, Compare with last tag, View history]
    - [Copy, Copy branch name, Copy commit hash, Copy link, Copy checkout command]
    - [Integrate, Merge, Squash and merge, Rebase, Open pull request]
    - [Checks, Run all checks, Run failed checks, View logs, Download artifacts]
    - [Manage, Rename, Lock, Unlock, Create tag]
  nested: [[Deploy to], [Staging, Canary, Production], [Right now, After checks, Tonight]]
  checks: [Rules, Require review, Require signatures, Require checks, Allow force push, Allow deletion, Linear history]
  radios: [[Merge method, Merge commit, Squash, Fast-forward], [Reviewers needed, One, Two, Three]]
  confirms: [[Delete branch, "Unmerged commits are lost.", Delete], [Reset branch, "It will match main again.", Reset], [Clear build cache, "The next build starts cold.", Clear]]
  chips: [Mine, Stale, Protected, Last 7 days]
  buttons: [New branch, Fetch]
  switches: [Auto-merge, Prune merged, Hide bots]
  sliders: [Parallel jobs, History depth]
  stats: [[Pass rate, "9#%"], [Build time, "# min"], [Merged today, "1#"]]
  notes: [Merges are frozen from Friday afternoon., Stale work is pruned after ninety days.]

collection:
  titles: [Open changes, Review queue, Proposed changes]
  noun: pull request
  heading: Pull request
  names: >-
    Fix {login|logout|signup} redirect, Add {CSV|JSON|XML} export, Bump {parser|linter|bundler} version, Cache {user|team} avatars,
    Drop {old|unused} indexes, Retry failed {uploads|webhooks}, Speed up {search|startup|tests}, Refactor {cart|order} totals,
    Translate {emails|settings}, Paginate {comments|members}, Validate {phone|postcode} field, Log slow {queries|requests},
    Support {dark|compact} mode, Document the {CLI|SDK}, Limit {upload|request} size, Rotate {session|signing} keys,
    Split {billing|admin} module, Handle {empty|huge} files, Trim {Docker|CI} image, Rename {config|metric} keys, Sort {tags|branches} by date
  buttons: [New pull request, Labels, Milestones]
  menu:
    - [copy, Copy branch name]
    - [eye, Review, Request changes, Leave a comment]
    - [branch, Branch, Rebase, Squash commits]
    - [play, Checks, Run again, Download logs]
  remove: {item: Close, do: close @, prompt: 'Close this pull request without merging?'}
  fields:
    - name: Reviewer
      people: true
      submenu: Review > Reviewer
      is: with % as reviewer
      do: make % the reviewer of @
      intent: ask % to look over @ instead | have % be the one who checks the code in @
      same: give @ the same reviewer as %
    - name: Base
      submenu: Branch > Change base to
      is: based on %
      do: change the base of @ to % | retarget @ to %
      intent: see that @ will be merged into % instead
      same: give @ the same base as %
      options: [main, develop, staging, hotfix]
    - name: Stage
      flag: true
      submenu: Review
      options:
        - {text: Draft, item: Convert to draft, adjective: '%', is: still in draft, do: convert @ to draft, intent: label @ as work in progress again}
        - {text: Ready, item: Mark as ready, is: marked Ready, do: mark @ as ready, intent: show that the work on @ is no longer in progress}
  measures:
    - {name: Opened, date: true, most: newest, least: oldest, over: was opened after %, below: was opened before %}
    - {name: Lines, format: '%', range: [6, 1900], most: with the most lines, least: with the fewest lines, over: with more than % lines, below: with fewer than % lines}
  prerequisites:
    - {blocks: [Reviewer], until: Ready, reason: Mark it as ready first}
    - {blocks: [Base], until: Draft, reason: Convert it to draft first}
  dependencies:
    - {blocks: [Ready], until: Ready, reason: Stacked on %. Mark that as ready first}
    - {blocks: [Close], until: Draft, reason: '% builds on it. Convert that to draft first'}
  refusals: [Only the release bot can do this, An embargo rules this out]
  folders: [Backend, Frontend, Mobile, Tooling]
  checks: [[Before merging, Require two approvals, Require signed commits, Require a changelog, Require passing tests, Run benchmarks]]
  radios: [[Merge method, Merge commit, Squash, Fast-forward], [Milestone, Version 4.1, Version 4.2, Version 5.0, Unplanned]]

shell:
  name: Forgeyard
  icon: code
  search: Search code
  action: New branch
  nav:
    - {label: Repositories, icon: book}
    - {label: Pull requests, icon: branch, count: 7}
    - {label: Issues, icon: bug, count: 31}
    - {label: Pipelines, icon: play}
    - {label: Packages, icon: box}
    - {label: Releases, icon: tag}
    - {label: Insights, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: Merged this week, value: "64", meta: "+11 on last week"}
    - {label: Time to review, value: "3.4 h", meta: Median}
    - {label: Test coverage, value: "87.2%", meta: "+0.4 points"}
    - {label: Green pipelines, value: "94%", meta: Last 100 runs}
  charts:
    - {title: Commits, media: chart, meta: Last 30 days}
    - {title: Pipeline minutes, media: bars, meta: By week}
    - {title: Review activity, media: heatmap, meta: By hour}
  lists:
    - title: Awaiting review
      rows:
        - [Batch the mail queue, "+84 -12"]
        - [Fix time zone parsing, "+19 -7"]
        - [Add audit endpoints, "+312 -4"]
        - [Drop the old importer, "+2 -940"]
        - [Lazy-load the charts, "+57 -33"]
        - [Tighten cookie flags, "+8 -8"]
        - [Speed up the linter, "+41 -66"]
    - title: Repositories
      rows:
        - [checkout-web, "2 min"]
        - [payments-api, "18 min"]
        - [mobile-app, "1 h"]
        - [design-tokens, "3 h"]
        - [search-indexer, "5 h"]
        - [infra-modules, "1 day"]
        - [cli, "2 days"]
    - title: Checks on main
      rows:
        - [Lint, "42 s"]
        - [Type check, "58 s"]
        - [Unit tests, "2m 10s"]
        - [Browser tests, "5m 31s"]
        - [Licence scan, "14 s"]
        - [Container image, "1m 47s"]
        - [Smoke tests, "36 s"]
    - title: Reported bugs
      rows:
        - [Upload stalls at 99%, "#1842"]
        - [Wrong plural in French, "#1839"]
        - [Focus lost on save, "#1835"]
        - [Slow first search, "#1828"]
        - [Avatar is blurred, "#1821"]
        - [Date off by one day, "#1817"]
        - [Toast covers a button, "#1809"]
    - title: Languages
      rows:
        - [TypeScript, "48%"]
        - [Go, "27%"]
        - [Python, "11%"]
        - [CSS, "6%"]
        - [SQL, "4%"]
        - [Shell, "3%"]
        - [Make, "1%"]
    - title: Recent releases
      rows:
        - [payments-api, "8.3.1"]
        - [checkout-web, "4.12.0"]
        - [mobile-app, "2.9.4"]
        - [cli, "1.18.0"]
        - [design-tokens, "6.0.2"]
        - [search-indexer, "3.4.7"]
        - [infra-modules, "0.42.0"]
