name: support

vocabulary:
  keywords: [ticket, case, issue]
  icon: ticket
  media: bars
  titles: [Unassigned tickets, Escalation queue, Waiting on us]
  names: [Login loop on iOS, Login loop on web, Refund not received, Refund sent twice, Export times out, Import times out, Wrong plan shown, Wrong price shown, Reset email missing, Invite email missing, Slow search, Slow checkout]
  folders: [First line, Second line, Engineering desk]
  meta: "## min ago"
  details: ["# replies so far", "Reply due in # hours", "Reported by 1# customers"]
  badges: [New, Pending, Reopened]
  columns: [[Subject], [Replies, "#"], [Age, "## h"], [Score, "#.#"]]
  actions:
    - [Respond, Reply, Reply to all, Add internal note, Forward]
    - [Assign, Assign to me, Assign to team, Unassign, Escalate]
    - [Snooze, Snooze for an hour, Snooze until tomorrow, Snooze for a week, Schedule follow-up]
    - [Relate, Merge ticket, Split ticket, Link to bug, Add tag]
    - [Copy, Copy ticket link, Copy ticket number, Copy transcript, Print transcript]
  nested: [[Route to], [Technical, Accounts, Onboarding], [Tier 1, Tier 2, Tier 3]]
  checks: [Notify on, New reply, New note, Status change, Owner change, Missed deadline, Low rating]
  radios: [[Priority, Low, Normal, High, Urgent], [Type, Question, Incident, Problem]]
  confirms: [[Close ticket, "The customer cannot reopen it.", Close], [Mark as spam, "The sender is blocked too.", Mark], [Redact attachments, "The files are removed for good.", Redact]]
  chips: [Chat, Phone, English, Past due]
  buttons: [New ticket, Take next]
  switches: [Accept chats, Play sounds, Suggest answers]
  sliders: [Chat capacity, Queue limit]
  stats: [[First response, "## min"], [Solved today, "##"], [Satisfaction, "9#%"]]
  notes: [Wait times are longer than usual today., Solved tickets close after four days.]

collection:
  titles: [Support queue, Team inbox, Customer requests]
  noun: ticket
  heading: Subject
  names: >-
    Cannot {log in|log out|sign up}, {Refund|Receipt} not received, App crashes on {launch|save|upload}, Wrong {model|colour|item} sent,
    Charged twice in {May|June}, {Export|Import} times out, Change billing {email|address}, {Coupon|Gift card} rejected,
    Sync fails on {iPad|iPhone|Android}, Parcel {damaged|missing|delayed}, Reset {link|code} expired, {Upgrade|Downgrade} my plan,
    Invoice lacks {VAT|PO} number, {Search|Dashboard} is slow, Add a second {admin|card}, {Webhook|API key} stopped working,
    Emails {go to spam|arrive late}, Cancel my {trial|order}, {Dates|Prices} look wrong, {Font|Logo} will not load
  buttons: [New ticket, Macros, Saved views]
  menu:
    - [link, Copy link]
    - [reply, Respond, Send acknowledgement, Ask for a screenshot, Send survey]
    - [flag, Triage, Add a tag]
    - [users, People, Add a follower]
    - [check, Workflow, Snooze for a day]
  remove: {item: Delete, do: delete @, prompt: 'Delete this ticket and its replies?'}
  fields:
    - name: Assignee
      people: true
      submenu: People > Assign to
      is: assigned to %
      do: assign @ to % | reassign @ to %
      intent: make % responsible for @ | put % in charge of @
      same: give @ the same assignee as %
    - name: Priority
      submenu: Triage > Priority
      is: with % priority
      do: set @ to % priority
      same: give @ the same priority as %
      options:
        - {text: Low, intent: rank @ as the least pressing kind of work}
        - Normal
        - High
        - {text: Urgent, intent: rank @ as the most pressing kind of work | give @ the very top level of importance, unless: Solved}
    - name: Status
      flag: true
      submenu: Workflow
      adjective: '%'
      options:
        - {text: Open, item: Reopen, do: reopen @, intent: put @ back among the unfinished work}
        - {text: Solved, item: Mark as solved, do: mark @ as solved, intent: record that we have finished with @ | show that we have fixed @}
  measures:
    - {name: Created, date: true, most: newest, least: oldest, over: was created after %, below: was created before %}
    - {name: Replies, format: '%', range: [1, 58], most: with the most replies, least: with the fewest replies, over: with more than % replies, below: with fewer than % replies}
  prerequisites: [{blocks: [Assignee, Priority], until: Open, reason: Reopen it first}]
  dependencies:
    - {blocks: [Solved], until: Solved, reason: Waiting on %. Solve that first}
    - {blocks: [Delete], until: Solved, reason: '% refers to it. Solve that first'}
  refusals: [Only the legal team can do this, Only the partner can do this]
  folders: [Escalations, First line, Key accounts, Second line]
  checks: [[Handling, Track time, Hide from portal, Translate replies, Copy in account team, Allow call-backs]]
  radios: [[Type, Question, Incident, Problem, Task], [Reply within, 1 hour, 4 hours, 1 day, 3 days]]

shell:
  name: Helpline
  icon: message
  search: Search tickets
  action: New ticket
  nav:
    - {label: My tickets, icon: inbox, count: 14}
    - {label: Unassigned, icon: ticket, count: 27}
    - {label: Live chat, icon: message, count: 3}
    - {label: Customers, icon: users}
    - {label: Articles, icon: book}
    - {label: Automations, icon: zap}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: New today, value: "96", meta: "12 in the last hour"}
    - {label: Solved today, value: "81", meta: "+7 on yesterday"}
    - {label: Within target, value: "93%", meta: Goal is 95%}
    - {label: Staff online, value: "23", meta: "4 on a break"}
  charts:
    - {title: Incoming tickets, media: chart, meta: Last 30 days}
    - {title: Solved by week, media: bars, meta: This quarter}
    - {title: Chats by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Newest tickets
      rows:
        - [Cannot reset password, "3 min"]
        - [Charged twice, "9 min"]
        - [Parcel not received, "14 min"]
        - [Change of address, "22 min"]
        - [App closes on start, "31 min"]
        - [Need a tax receipt, "44 min"]
        - [Wrong size sent, "58 min"]
    - title: Topics
      rows:
        - [Delivery, "29%"]
        - [Payments, "22%"]
        - [Account access, "17%"]
        - [Returns, "14%"]
        - [Product questions, "9%"]
        - [Bugs, "6%"]
        - [Feedback, "3%"]
    - title: Wait by channel
      rows:
        - [Live chat, "48 s"]
        - [Telephone, "2 min"]
        - [In-app, "19 min"]
        - [Social, "35 min"]
        - [Email, "1.2 h"]
        - [Web form, "1.6 h"]
        - [Community, "4 h"]
    - title: Helpful articles
      rows:
        - [Track your parcel, "94%"]
        - [Reset a password, "91%"]
        - [Return a product, "89%"]
        - [Update your payment, "87%"]
        - [Use a gift voucher, "85%"]
        - [Close an account, "78%"]
        - [Customs charges, "72%"]
    - title: Saved answers
      rows:
        - [Ask for order number, "412 uses"]
        - [Refund on its way, "287 uses"]
        - [Delivery is late, "244 uses"]
        - [Verify identity, "198 uses"]
        - [Passed to engineers, "121 uses"]
        - [Voucher sent, "96 uses"]
        - [Checking in, "83 uses"]
    - title: Languages
      rows:
        - [English, "58%"]
        - [German, "13%"]
        - [French, "10%"]
        - [Spanish, "9%"]
        - [Portuguese, "5%"]
        - [Dutch, "3%"]
        - [Italian, "2%"]
