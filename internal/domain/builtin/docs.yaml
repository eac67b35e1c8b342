name: docs

vocabulary:
  keywords: [document, draft, page, note, bookmark]
  icon: file-text
  media: blocks
  titles: [Team handbook, Recently edited, Policies and guides]
  names: [Travel policy, Travel checklist, Style guide, Setup guide, Release notes, Retro notes, Hiring plan, Hiring rubric, Q1 objectives, Q3 objectives, Incident runbook, Incident review]
  folders: [Company space, Product space, Field space]
  meta: "# min read"
  details: ["Edited # days ago", "#,### words", "# unresolved comments"]
  badges: [Verified, Draft, In review]
  columns: [[Page], [Words, "#,###"], [Readers, "##"], [Edits, "1#"]]
  actions:
    - [Open in, Open in side panel, Open in new tab, Open in editor, Preview]
    - [Export, Export as PDF, Export as Markdown, Export as HTML, Print]
    - [Review, Request review, Add comment, Resolve comments, View history]
    - [Page, Rename, Duplicate, Add bookmark, Save as template]
    - [Access, Lock, Unlock, Copy link, Invite guests]
  nested: [[Translate], [French, German, Japanese], [Title only, Summary, Whole page]]
  checks: [Page options, Full width, Small text, Show outline, Show backlinks, Allow comments, Allow suggestions]
  radios: [[Typeface, Sans, Serif, Mono], [Audience, Only me, My team, Company, Public]]
  confirms: [[Delete page, "Its subpages are deleted too.", Delete], [Unpublish page, "Public links stop working.", Unpublish], [Discard draft, "Unsaved changes are lost.", Discard]]
  chips: [Created by me, Guides, This year, Has tasks]
  buttons: [New page, Import]
  switches: [Notify me of edits, Spell check, Show covers]
  sliders: [Text size, Line spacing]
  stats: [[Pages, "###"], [Contributors, "##"], [Out of date, "#"]]
  notes: [Some pages are due for their yearly review., Guests see only what is shared with them.]

collection:
  titles: [Handbook pages, Knowledge base, Company wiki]
  noun: page
  heading: Page
  names: >-
    {Expenses|Travel|Leave} policy, {Remote|Hybrid} working guide, First {day|quarter|month} checklist, {Incident|Escalation} process,
    {Writing|Code} style guide, {VPN|Wi-Fi|Printer} setup, {Interview|Appraisal} tips, {Pension|Bonus} explained, {London|Lisbon|Oslo} office guide,
    {Password|Device} rules, {Sales|Renewal} playbook, {Product|Pricing} FAQ, {Meeting|Email} etiquette, Our {values|history},
    {Fire|First aid} procedures, {Supplier|Partner} onboarding, {Brand|Legal} glossary, {On-call|Holiday} rota, {Buying|Returning} equipment, {Backup|Records} retention
  buttons: [New page, Import, Page tree]
  menu:
    - [link, Copy link]
    - [folder, Organise, Rename, Add a label]
    - [globe, Publishing, Notify readers]
    - [users, People, Invite a co-author]
    - [download, Export, As PDF, As Markdown]
  remove: {item: Move to bin, do: move @ to the bin}
  fields:
    - name: Maintainer
      people: true
      submenu: People > Maintainer
      is: maintained by %
      do: make % the maintainer of @
      intent: have % be the one who keeps @ up to date
      same: give @ the same maintainer as %
    - name: Audience
      submenu: Publishing > Audience
      is: meant for %
      do: set the audience of @ to %
      same: give @ the same audience as %
      options:
        - {text: Managers, intent: aim @ at the people who lead teams}
        - {text: Engineers, intent: aim @ at the people who write our software}
        - {text: Contractors, intent: aim @ at the freelancers who work for us}
        - {text: Interns, intent: aim @ at the students on placement with us}
    - name: State
      flag: true
      submenu: Publishing
      adjective: '%'
      options:
        - {text: Draft, item: Revert to draft, do: revert @ to draft, intent: withdraw @ from readers while we keep working on ~}
        - {text: Published, item: Publish, do: publish @, intent: let @ go live}
  measures:
    - {name: Updated, date: true, most: most recently updated, least: least recently updated, over: was last updated after %, below: was last updated before %}
    - {name: Words, format: '%', range: [180, 5200], most: longest, least: shortest, over: longer than % words, below: shorter than % words}
  prerequisites: [{blocks: [Move to bin, Audience], until: Draft, reason: Revert it to draft first}]
  dependencies:
    - {blocks: [Published], until: Published, reason: It links to %. Publish that first}
    - {blocks: [Draft], until: Draft, reason: '% quotes it. Revert that to draft first'}
  refusals: [Only HR can do this, Only the space's owner can do this]
  folders: [Company space, Field space, Product space, Support space]
  checks: [[Page options, Full width, Small text, Show outline, Show backlinks, Allow reactions, Number headings]]
  radios: [[Typeface, Sans, Serif, Mono], [Check for accuracy, Every month, Every quarter, Every year, Never]]

shell:
  name: Pagewell
  icon: book
  search: Search pages
  action: New page
  nav:
    - {label: Home, icon: home}
    - {label: Spaces, icon: grid}
    - {label: Recent, icon: clock}
    - {label: Favourites, icon: star}
    - {label: Templates, icon: copy}
    - {label: Reviews, icon: check, count: 5}
    - {label: Mentions, icon: message, count: 2}
    - {label: Settings, icon: settings}
  stats:
    - {label: Pages, value: "1,486", meta: "+38 this month"}
    - {label: Readers, value: "912", meta: In the last 7 days}
    - {label: Out of date, value: "27", meta: Owners reminded}
    - {label: Searches answered, value: "88%", meta: "+3 points"}
  charts:
    - {title: Page views, media: chart, meta: Last 30 days}
    - {title: Edits by week, media: bars, meta: This quarter}
    - {title: Reading hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: Most read
      rows:
        - [Holiday policy, "1,204"]
        - [Expense guide, "986"]
        - [First week checklist, "871"]
        - [Brand voice, "644"]
        - [On-call handbook, "590"]
        - [Security basics, "512"]
        - [Office map, "433"]
    - title: Just edited
      rows:
        - [Roadmap for autumn, "6 min"]
        - [Support macros, "25 min"]
        - [Interview guide, "1 h"]
        - [API style guide, "3 h"]
        - [Launch retrospective, "5 h"]
        - [Pricing questions, "1 day"]
        - [Glossary, "2 days"]
    - title: Spaces
      rows:
        - [Engineering, "512"]
        - [Product, "274"]
        - [People, "188"]
        - [Sales, "163"]
        - [Support, "149"]
        - [Marketing, "126"]
        - [Legal, "74"]
    - title: To review
      rows:
        - [Data retention, Today]
        - [Travel rules, Tomorrow]
        - [Incident template, "19 Jun"]
        - [Partner terms, "22 Jun"]
        - [Release process, "24 Jun"]
        - [Style for charts, "27 Jun"]
        - [Accessibility guide, "1 Jul"]
    - title: Templates
      rows:
        - [Meeting minutes, "318 uses"]
        - [Project brief, "204 uses"]
        - [Decision record, "167 uses"]
        - [How-to, "142 uses"]
        - [Weekly update, "131 uses"]
        - [Retrospective, "96 uses"]
        - [Job description, "40 uses"]
    - title: Common searches
      rows:
        - [vpn, "214"]
        - [parental leave, "168"]
        - [logo, "151"]
        - [payslip, "133"]
        - [guest wifi, "120"]
        - [org chart, "97"]
        - [parking, "72"]
