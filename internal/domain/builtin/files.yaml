name: files

vocabulary:
  keywords: [file, folder, zip, gz, pdf, archive]
  icon: file
  media: blocks
  titles: [Shared with the team, Recent uploads, Project archive]
  names: [budget-2024.xlsx, budget-2025.xlsx, roadmap-draft.pdf, roadmap-final.pdf, logo-dark.svg, logo-light.svg, contract-v2.docx, contract-v3.docx, survey-raw.csv, survey-clean.csv, kickoff.pptx, handover.md]
  folders: [Finance papers, Brand assets, Legal papers]
  meta: "#.# MB"
  details: ["Modified # hours ago", "Opened ## times this month", "Shared with # people"]
  badges: [Synced, Shared, Offline]
  columns: [[File], [Size, "#.# MB"], [Versions, "1#"], [Views, "###"]]
  actions:
    - [Open with, Open in new tab, Open in new window, Open containing folder, Open read-only]
    - [Copy, Copy link, Copy path, Copy file name, Copy public link]
    - [Download, Download original, Download as PDF, Download as ZIP, Download all versions]
    - [Organize, Rename, Duplicate, Add star, Add tag]
    - [Access, Lock, Unlock, Share by email, View access history]
  nested: [[Move to], [Team drive, Personal drive, Cold storage], [Top level, Drafts, Published]]
  checks: [Details, Show size, Show owner, Show thumbnail, Show extension, Keep offline, Keep versions]
  radios: [[Link access, Private, Team only, Anyone], [Retention, 30 days, 90 days, 1 year, Forever]]
  confirms: [[Delete file, "It goes to the bin for 30 days.", Delete], [Delete old versions, "Only the latest version stays.", Delete], [Stop sharing, "Everyone else loses access.", Stop]]
  chips: [Documents, Spreadsheets, This month, Over 1 MB]
  buttons: [Upload, New folder]
  switches: [Sync on mobile data, Show hidden files, Scan uploads]
  sliders: [Bandwidth limit, Cache size]
  stats: [[Space used, "##.# GB"], [Uploads today, "##"], [Public links, "1#"]]
  notes: [Your storage plan renews next month., Items in the bin count towards your quota.]

collection:
  titles: [Project files, Team drive, Company documents]
  noun: file
  heading: Name
  names: >-
    {Q1|Q2|Q3|Q4} budget.xlsx, {Q1|Q2|Q3|Q4} board pack.pdf, Vendor contract {v1|v2|v3}.pdf, Brand guide {2024|2025}.pdf,
    Sales deck {EMEA|APAC|US}.pptx, Office plan {east|west}.dwg, Payroll {Oct|Nov|Dec}.csv, Launch video {draft|final}.mp4,
    Survey {results|questions}.xlsx, Press kit {EN|DE|FR}.zip, Roadmap {H1|H2}.pptx, Tax return {2023|2024}.pdf,
    Onboarding {guide|slides}.pdf, Price list {EUR|USD|GBP}.xlsx, Logo {dark|light}.ai, Audit {notes|report}.docx,
    Lease {draft|signed}.pdf, Webinar {intro|outro}.mov, Org chart {2024|2025}.png
  buttons: [Upload, New folder, Request files]
  menu:
    - [download, Download]
    - [copy, Make a copy]
    - [share, Share, Copy link, Email as attachment]
    - [settings, Manage, Rename, Add shortcut]
    - [shield, Protect, Scan for viruses, Add watermark]
  remove: {item: Delete, do: delete @, prompt: 'Delete this file for everyone?'}
  fields:
    - name: Owner
      people: true
      submenu: Manage > Transfer to
      is: owned by %
      do: transfer @ to % | make % the owner of @
      intent: hand @ over to % for good | see that @ will belong to % from now on
      same: give @ the same owner as %
    - name: Access
      submenu: Share > General access
      adjective: '%'
      same: give @ the same access as %
      options:
        - {text: Private, do: make @ private, intent: hide @ from everyone but the owner | see that only the owner can open @}
        - {text: Internal, do: make @ internal, intent: let all our staff open @ but nobody outside | make @ readable across the company and no further}
        - {text: Public, do: make @ public, intent: let anyone on the internet open @ | make @ readable by the whole world}
    - name: Editing
      flag: true
      submenu: Protect
      adjective: '%'
      options:
        - {text: Unlocked, item: Unlock, do: unlock @, intent: let people make changes to @ again}
        - {text: Locked, item: Lock, do: lock @, intent: stop anyone from making changes to @ | freeze the contents of @}
  measures:
    - {name: Modified, date: true, most: most recently modified, least: least recently modified, over: was last modified after %, below: was last modified before %}
    - {name: Size, format: '% MB', range: [2, 96], most: largest | biggest, least: smallest, over: larger than % | over %, below: smaller than % | under %}
  prerequisites: [{blocks: [Delete, Owner], until: Unlocked, reason: Unlock it first}]
  dependencies:
    - {blocks: [Public], until: Public, reason: It embeds %. Make that public first}
    - {blocks: [Locked], until: Locked, reason: It draws on %. Lock that first}
  refusals: [A legal hold rules this out, Only IT can do this]
  folders: [Finance, Legal, Marketing, Operations]
  checks: [[Sync, Keep offline, Keep old versions, Back up nightly, Index contents, Make thumbnails]]
  radios: [[Storage tier, Hot, Warm, Cold, Glacier], [Links expire after, 1 day, 1 week, 1 month, 6 months]]

shell:
  name: Cratebox
  icon: folder
  search: Search files
  action: Upload files
  nav:
    - {label: My files, icon: folder}
    - {label: Shared with me, icon: users, count: 4}
    - {label: Recent, icon: clock}
    - {label: Favourites, icon: star}
    - {label: Requests, icon: inbox, count: 2}
    - {label: Transfers, icon: send}
    - {label: Deleted files, icon: trash}
    - {label: Settings, icon: settings}
  stats:
    - {label: Space used, value: "642 GB", meta: of 1 TB}
    - {label: Files, value: "48,210", meta: "+316 this week"}
    - {label: Active links, value: "127", meta: "9 expire soon"}
    - {label: Devices, value: "14", meta: All in sync}
  charts:
    - {title: Storage growth, media: chart, meta: Last 12 months}
    - {title: Uploads by week, media: bars, meta: This quarter}
    - {title: Sync activity, media: heatmap, meta: Last 7 days}
  lists:
    - title: Recent files
      rows:
        - [Board slides.pptx, "8.2 MB"]
        - [Price list.xlsx, "340 kB"]
        - [Floor plan.pdf, "2.7 MB"]
        - [Launch film.mp4, "412 MB"]
        - [Lease.docx, "96 kB"]
        - [Team offsite.jpg, "4.1 MB"]
        - [Survey results.csv, "1.3 MB"]
    - title: Team folders
      rows:
        - [Marketing, "184 GB"]
        - [Product, "142 GB"]
        - [Engineering, "118 GB"]
        - [Sales, "76 GB"]
        - [Finance, "54 GB"]
        - [Legal, "39 GB"]
        - [People, "29 GB"]
    - title: By type
      rows:
        - [Video, "276 GB"]
        - [Pictures, "158 GB"]
        - [Documents, "84 GB"]
        - [Compressed, "61 GB"]
        - [Slides, "32 GB"]
        - [Audio, "19 GB"]
        - [Spreadsheets, "12 GB"]
    - title: Expiring links
      rows:
        - [Tender documents, Today]
        - [Event pictures, Tomorrow]
        - [Audit evidence, "3 days"]
        - [Product manual, "4 days"]
        - [Signed contract, "5 days"]
        - [Podcast episode, "6 days"]
        - [Training videos, "7 days"]
    - title: File requests
      rows:
        - [Receipts for May, "18 of 24"]
        - [Speaker slides, "7 of 12"]
        - [Supplier quotes, "3 of 5"]
        - [Profile pictures, "41 of 52"]
        - [Insurance forms, "9 of 9"]
        - [Case studies, "2 of 6"]
        - [Tax certificates, "11 of 14"]
    - title: Synced devices
      rows:
        - [Studio desktop, Now]
        - [Reception laptop, "2 min"]
        - [Sales tablet, "14 min"]
        - [Meeting room PC, "1 h"]
        - [Scanner, "3 h"]
        - [Edit suite, "5 h"]
        - [Travel laptop, "2 days"]
