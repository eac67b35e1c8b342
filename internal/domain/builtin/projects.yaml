name: projects

vocabulary:
  keywords: [task, card, story]
  icon: clipboard
  media: bars
  titles: [Current sprint, Launch backlog, Ready for review]
  names: [Draft launch post, Edit launch post, Test signup flow, Test signin flow, Update price page, Update press page, Plan beta rollout, Plan full rollout, Review copy deck, Review sales deck, Book venue, Book catering]
  folders: [Website stream, Events stream, Growth stream]
  meta: "# points"
  details: ["Due in # days", "# subtasks left", "Updated ## minutes ago"]
  badges: [In progress, Blocked, To do]
  columns: [[Task], [Points, "#"], [Logged, "## h"], [Progress, "#0%"]]
  actions:
    - [Position, Move to top, Move to bottom, Move to next sprint, Move to backlog]
    - [Add, Add subtask, Add checklist, Add comment, Attach file]
    - [People, Assign to me, Unassign, Watch, Stop watching]
    - [Time, Start timer, Pause timer, Edit estimate, Edit due date]
    - [Copy, Copy link, Copy title, Duplicate, Save as template]
  nested: [[Send to board], [Marketing, Product, Operations], [Planned, Doing, Finished]]
  checks: [Card fields, Assignee, Reporter, Start date, Due date, Estimate, Labels]
  radios: [[Priority, Low, Medium, High, Critical], [Size, Small, Average, Large]]
  confirms: [[Delete task, "Its subtasks are deleted too.", Delete], [Archive task, "It leaves every board.", Archive], [Clear logged time, "The hours cannot be restored.", Clear]]
  chips: [Sprint 14, My team, Has deadline, Bugs]
  buttons: [New task, Filter]
  switches: [Hide finished, Swimlanes, Daily digest]
  sliders: [Work limit, Column width]
  stats: [[Velocity, "##"], [Days left, "#"], [Completed, "##%"]]
  notes: [The sprint ends on Thursday., Estimates are locked once a sprint starts.]

collection:
  form: board
  titles: [Sprint board, Launch plan, Team board]
  noun: card
  heading: Card
  names: >-
    Write {launch|recap} blog post, Book {venue|caterer|speakers}, Test on {Safari|Firefox|Edge}, Update {privacy|cookie} policy,
    Record {demo|tutorial} video, Interview {buyers|resellers}, Order {banners|flyers|badges}, Plan {beta|pilot} rollout,
    Train {sales|support} team, Draft {press|partner} email, Set up {staging|billing} alerts, Migrate {users|orders} table,
    Design {pricing|landing} page, Agree {Q3|Q4} targets, Translate {app|store} copy, Audit {colour|font} usage,
    Hire a {copywriter|translator}, Clean up {CRM|wiki} entries, Measure {churn|uptake}, Renew {hosting|design} tools, Brief the {board|agency}
  buttons: [Add card, Automations, Insights]
  menu:
    - [link, Copy link]
    - [copy, Duplicate]
    - [move, Move to]
    - [users, People, Add a watcher]
    - [flag, Planning, Add a checklist, Log time]
  remove: {item: Archive, do: archive @}
  fields:
    - name: Column
      submenu: Move to
      is: in the % column | under %
      do: move @ to %
      same: move @ to the same column as %
      options:
        - {text: Backlog, intent: show that work on @ has not begun after all, unless: Done}
        - {text: In progress, intent: show that work on @ is under way, unless: Done}
        - {text: Done, intent: show that we have finished @}
    - name: Assignee
      people: true
      submenu: People > Assign to
      is: assigned to %
      do: assign @ to %
      intent: make % responsible for @ | have % take over @
      same: give @ the same assignee as %
    - name: Flag
      flag: true
      submenu: Planning
      adjective: '%'
      options:
        - {text: Unflagged, item: Remove flag, do: unflag @, intent: take the needs-attention marker off @}
        - {text: Flagged, item: Add flag, do: flag @, intent: mark @ as needing attention}
  measures:
    - {name: Due, date: true, line: Due %, most: with the latest due date, least: with the earliest due date, over: due after %, below: due before %}
    - {name: Estimate, format: '% hours', line: '%', range: [2, 60], most: with the most hours, least: with the fewest hours, over: with more than %, below: with fewer than %}
  prerequisites: [{blocks: [Column, Archive], until: Unflagged, reason: Remove its flag first}]
  dependencies: [{blocks: [Done, Archive], until: Done, reason: It depends on %. Move that to Done first}]
  refusals: [Only the client can do this, Only the project lead can do this]
  folders: [Events, Growth, Partnerships, Website]
  checks: [[Tracking, Billable, Show on roadmap, Count in velocity, Needs sign-off, Visible to guests]]
  radios: [[Priority, Low, Medium, High, Critical], [Repeat, Never, Weekly, Monthly, Quarterly]]

shell:
  name: Plannery
  icon: flag
  search: Search work
  action: New issue
  nav:
    - {label: My work, icon: home}
    - {label: Boards, icon: columns}
    - {label: Backlog, icon: list, count: 58}
    - {label: Roadmap, icon: calendar}
    - {label: Goals, icon: flag}
    - {label: Teams, icon: users}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: In progress, value: "37", meta: Across 6 teams}
    - {label: Finished, value: "112", meta: This month}
    - {label: Cycle time, value: "3.2 days", meta: Down from 3.9}
    - {label: At risk, value: "4", meta: "2 need a decision"}
  charts:
    - {title: Work remaining, media: chart, meta: This sprint}
    - {title: Points by sprint, media: bars, meta: Last 12 sprints}
    - {title: Team workload, media: heatmap, meta: Next 4 weeks}
  lists:
    - title: Epics
      rows:
        - [Faster checkout, "72%"]
        - [Offline mode, "45%"]
        - [Team accounts, "88%"]
        - [New help centre, "30%"]
        - [Usage-based billing, "16%"]
        - [Accessibility fixes, "64%"]
        - [Partner API, "52%"]
    - title: Assigned to me
      rows:
        - [Review the tax copy, Today]
        - [Estimate the importer, Today]
        - [Fix the empty state, Tomorrow]
        - [Plan the pilot, "19 Jun"]
        - [Update the runbook, "20 Jun"]
        - [Demo the new search, "23 Jun"]
        - [Close old tickets, "27 Jun"]
    - title: Milestones
      rows:
        - [Design sign-off, "18 Jun"]
        - [Feature complete, "27 Jun"]
        - [Security review, "2 Jul"]
        - [Pilot starts, "7 Jul"]
        - [Translations in, "14 Jul"]
        - [General release, "28 Jul"]
        - [Retrospective, "4 Aug"]
    - title: Team capacity
      rows:
        - [Web, "92%"]
        - [Mobile, "85%"]
        - [Platform, "104%"]
        - [Data, "78%"]
        - [Payments, "96%"]
        - [Design, "88%"]
        - [Quality, "71%"]
    - title: Just finished
      rows:
        - [Remember my address, "20 min"]
        - [Bulk edit labels, "1 h"]
        - [Resend an invitation, "3 h"]
        - [Dark theme for charts, "5 h"]
        - [Shorter error pages, "1 day"]
        - [Keyboard help, "1 day"]
        - [Weekly summary mail, "2 days"]
    - title: Work by type
      rows:
        - [Stories, "124"]
        - [Bugs, "46"]
        - [Chores, "31"]
        - [Research, "12"]
        - [Design, "18"]
        - [Tech debt, "27"]
        - [Documentation, "9"]
