name: mail

vocabulary:
  keywords: [message, email, thread]
  icon: mail
  media: blocks
  titles: [Focused messages, Needs a reply, This week's mail]
  names: [Agenda for Monday, Agenda for Friday, Your order shipped, Your order arrived, Lease renewal, License renewal, Offsite travel plan, Offsite dinner plan, March newsletter, April newsletter, Quote request, Quote accepted]
  folders: [Work account, Club account, Home account]
  meta: "1#:2#"
  details: ["# messages in thread", "To you and # others", "# attachments"]
  badges: [Unread, External, Important]
  columns: [[Subject], [Messages, "#"], [Size, "### kB"], [Waiting, "# d"]]
  actions:
    - [Respond, Reply, Reply to all, Forward, Forward as attachment]
    - [Mark, Mark as read, Mark as unread, Add star, Flag for follow-up]
    - [Remind me, Snooze until tonight, Snooze until tomorrow, Add to calendar, Create task]
    - [Thread, Mute thread, Pin thread, Archive thread, Print thread]
    - [Sender, Copy address, Search from sender, Filter from sender, Add to contacts]
  nested: [[File under], [Clients, Suppliers, Personal], [To do, Waiting, Done]]
  checks: [Reading, Load images, Load fonts, Show headers, Show quoted text, Send read receipt, Translate]
  radios: [[Importance, Low, Normal, High], [Category, Primary, Updates, Promotions, Forums]]
  confirms: [[Delete thread, "Every message in it goes.", Delete], [Block sender, "Their mail will be rejected.", Block], [Report phishing, "A copy goes to your admin.", Report]]
  chips: [Has attachment, To me, Last 7 days, Flagged]
  buttons: [Compose, Refresh]
  switches: [Group by thread, Out of office, Preview text]
  sliders: [Undo delay, Preview length]
  stats: [[Received today, "##"], [Awaiting reply, "#"], [Mailbox used, "##%"]]
  notes: [One message is waiting in your outbox., Junk is emptied after thirty days.]

collection:
  form: list
  titles: [Inbox, Shared mailbox, Office mail]
  noun: message
  heading: Subject
  icon: mail
  names: >-
    Agenda for {Monday|Tuesday|Friday}, Notes from the {kickoff|retro|offsite}, {Flight|Hotel|Train} booking confirmed, {Draft|Final} seating plan,
    Lunch on {Wednesday|Friday}?, Quote for the {roof|windows|boiler}, {January|February} expenses, Your {parking|building} pass,
    Feedback on the {pitch|poster}, Welcome to the {choir|book club}, Slides for the {keynote|workshop}, {Spring|Summer} party ideas,
    Question about the {lease|deposit}, {Printer|Projector} is fixed, Photos from the {fair|picnic}, New {badge|laptop} is ready,
    Minutes of the {April|March} meeting, {Catering|Venue} options, Renewal of our {domain|insurance}, Thanks for the {intro|referral}, {Desk|Room} swap next week
  buttons: [Compose, Check mail, Rules]
  menu:
    - [reply, Reply]
    - [send, Forward]
    - [mail, Mark, Report as phishing]
    - [tag, Organise, Snooze until tomorrow]
    - [download, Export, Save as PDF, Print]
  remove: {item: Delete, do: delete @}
  fields:
    - {name: Sender, people: true, line: From %, is: from % | was sent by %}
    - name: Label
      submenu: Organise > Label as
      is: labelled %
      do: label @ as %
      same: give @ the same label as %
      options:
        - {text: Finance, intent: file @ with the mail about money}
        - {text: Travel, intent: file @ with the mail about trips}
        - {text: Hiring, intent: file @ with the mail about recruitment}
        - {text: Legal, intent: file @ with the mail for our lawyers}
    - name: Status
      flag: true
      submenu: Mark
      options:
        - {text: Read, item: As read, is: already read, do: mark @ as read, intent: record that I have already seen @}
        - {text: Unread, item: As unread, adjective: '%', do: mark @ as unread, intent: make it look as if I had never opened @}
    - name: Pin
      flag: true
      submenu: Organise
      adjective: '%'
      options:
        - {text: Unpinned, item: Unpin, do: unpin @}
        - {text: Pinned, item: Pin, do: pin @}
  measures:
    - {name: Received, date: true, line: '%', most: newest | most recent, least: oldest, over: dated after %, below: dated before %}
    - {name: Size, format: '% KB', line: '%', range: [8, 940], most: largest, least: smallest, over: larger than %, below: smaller than %}
  prerequisites: [{blocks: [Delete, Label], until: Unpinned, reason: Unpin it first}]
  dependencies:
    - {blocks: [Pinned], until: Unpinned, reason: No pins left. Unpin % first}
    - {blocks: [Read], until: Read, reason: It answers %. Mark that as read first}
  refusals: [A retention rule forbids this, Only the mailbox's owner can do this]
  folders: [Clients, Committee, Personal, Suppliers]
  checks: [[Reading, Load images, Load fonts, Show headers, Show quoted text, Translate, Send a receipt]]
  radios: [[Importance, Low, Normal, High], [Follow up, Never, Tomorrow, Next week, Next month]]

shell:
  name: Postbird
  icon: mail
  search: Search mail
  action: New message
  nav:
    - {label: All mail, icon: inbox, count: 24}
    - {label: Flagged, icon: flag}
    - {label: Snoozed, icon: clock, count: 3}
    - {label: Sent, icon: send}
    - {label: Scheduled, icon: calendar}
    - {label: Newsletters, icon: book, count: 9}
    - {label: Spam, icon: ban}
    - {label: Settings, icon: settings}
  stats:
    - {label: Unread, value: "24", meta: "6 since this morning"}
    - {label: Sent today, value: "17", meta: "4 await an answer"}
    - {label: Answer time, value: "2.1 h", meta: Median this week}
    - {label: Mailbox, value: "8.4 GB", meta: of 25 GB}
  charts:
    - {title: Mail received, media: chart, meta: Last 30 days}
    - {title: Mail sent by week, media: bars, meta: This quarter}
    - {title: Busiest hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: Latest mail
      rows:
        - [Agenda for Thursday, "10:42"]
        - [Your order has shipped, "10:05"]
        - [Payslip for May, "09:31"]
        - [Lift maintenance, "08:50"]
        - [Contract for signature, "08:12"]
        - [Weekly product digest, "07:00"]
        - [Lunch menu, "06:45"]
    - title: Labels
      rows:
        - [Customers, "142"]
        - [Hiring, "38"]
        - [Invoices, "96"]
        - [Projects, "211"]
        - [Receipts, "174"]
        - [Suppliers, "63"]
        - [Travel, "29"]
    - title: Today's meetings
      rows:
        - [Stand-up, "09:30"]
        - [Budget check-in, "10:30"]
        - [Supplier call, "11:15"]
        - [Team lunch, "12:30"]
        - [Interview, "14:00"]
        - [Roadmap review, "15:30"]
        - [Weekly wrap-up, "17:00"]
    - title: To follow up
      rows:
        - [Quote for new chairs, "2 days"]
        - [Conference tickets, "3 days"]
        - [Reference request, "4 days"]
        - [Insurance renewal, "5 days"]
        - [Workshop feedback, "6 days"]
        - [Domain transfer, "8 days"]
        - [Catering numbers, "9 days"]
    - title: Recent files
      rows:
        - [Agenda.pdf, "84 kB"]
        - [Seating plan.png, "1.2 MB"]
        - [Forecast.xlsx, "310 kB"]
        - [Itinerary.pdf, "156 kB"]
        - [Offer letter.docx, "72 kB"]
        - [Site survey.zip, "18 MB"]
        - [Minutes.docx, "48 kB"]
    - title: Mailing lists
      rows:
        - [Everyone, "412"]
        - [Engineering, "138"]
        - [Sales, "64"]
        - [Support, "52"]
        - [Managers, "41"]
        - [Social club, "187"]
        - [First aiders, "12"]
