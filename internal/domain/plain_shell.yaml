# What surrounds the frame in a user's domain that does not say.
icon: grid
search: Search everything
action: Invite
nav:
  - {label: Home, icon: home}
  - {label: Inbox, icon: inbox, count: 4}
  - {label: Calendar, icon: calendar}
  - {label: Reports, icon: chart}
  - {label: Members, icon: users}
  - {label: History, icon: history}
  - {label: Settings, icon: settings}
stats:
  - {label: Members online, value: "17", meta: 3 more than usual}
  - {label: Edits this week, value: "642", meta: "+8% on last week"}
  - {label: Storage used, value: "61%", meta: Of your allowance}
  - {label: Uptime, value: "99.9%", meta: Last 90 days}
charts:
  - {title: Edits by day, media: chart, meta: Last 30 days}
  - {title: Sign-ins by week, media: bars, meta: This quarter}
  - {title: Busy hours, media: heatmap, meta: Last 7 days}
lists:
  - title: Coming up
    rows: [[Team catch-up, Mon], [Planning call, Tue], [Training hour, Wed], [Quarterly review, Thu], [Open office hour, Fri], [System upkeep, Sat]]
  - title: Help topics
    rows: [[Getting started, 4 min], [Keyboard shortcuts, 2 min], [Saving a view, 3 min], [Inviting a colleague, 2 min], [Setting up alerts, 5 min], [Changing your password, 1 min]]
  - title: Connections
    rows: [[Single sign-on, Working], [Calendar feed, Working], [Mail relay, Working], [Nightly backup, "02:00"], [Chat alerts, Working], [Audit trail, 90 days]]
  - title: What's new
    rows: [[Faster search, v4.6], [Dark theme, v4.5], [Saved views, v4.4], [Weekly digest, v4.3], [Guest access, v4.2], [Offline mode, v4.1]]
  - title: Sign-ins by device
    rows: [[Laptop, "54%"], [Desktop, "23%"], [Phone, "16%"], [Tablet, "5%"], [Kiosk, "2%"]]
  - title: Allowances
    rows: [[Seats, 24 of 30], [Guests, 3 of 10], [Automations, 7 of 20], [Saved filters, 12 of 50], [Webhooks, 2 of 5]]
