# The domains of the training split. domain.go describes the keys.
people: [Priya Nair, Tomas Novak, Grace Okafor, Liam Walsh, Mei Tanaka, Omar Haddad, Sofia Rossi, Daniel Cho, Hannah Weber, Marcus Bell, Elena Petrova, Ravi Menon, Chloe Martin, Jonas Berg, Amara Diallo, Felix Ortega]
domains:
  - app: files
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
        under: Manage > Transfer to
        is: owned by %
        do: transfer @ to % | make % the owner of @
        wish: hand @ over to % for good | see that @ will belong to % from now on
        same: give @ the same owner as %
      - name: Access
        under: Share > General access
        adj: '%'
        same: give @ the same access as %
        options:
          - {text: Private, do: make @ private, wish: hide @ from everyone but the owner | see that only the owner can open @}
          - {text: Internal, do: make @ internal, wish: let all our staff open @ but nobody outside | make @ readable across the company and no further}
          - {text: Public, do: make @ public, wish: let anyone on the internet open @ | make @ readable by the whole world}
      - name: Editing
        flag: true
        under: Protect
        adj: '%'
        options:
          - {text: Unlocked, item: Unlock, do: unlock @, wish: let people make changes to @ again}
          - {text: Locked, item: Lock, do: lock @, wish: stop anyone from making changes to @ | freeze the contents of @}
    measures:
      - {name: Modified, date: true, most: most recently modified, least: least recently modified, over: was last modified after %, below: was last modified before %}
      - {name: Size, format: '% MB', range: [2, 96], most: largest | biggest, least: smallest, over: larger than % | over %, below: smaller than % | under %}
    gates: [{blocks: [Delete, Owner], until: Unlocked, reason: Unlock it first}]
    ties:
      - {blocks: [Public], until: Public, reason: It embeds %. Make that public first}
      - {blocks: [Locked], until: Locked, reason: It draws on %. Lock that first}
    bars: [A legal hold rules this out, Only IT can do this]

  - app: ops
    titles: [Deployed services, Service inventory, Cluster workloads]
    noun: service
    heading: Service
    names: >-
      checkout-{api|web|worker}, billing-{api|cron|worker}, search-{api|indexer}, auth-{proxy|tokens|sessions}, image-{resizer|cache},
      email-{sender|renderer}, orders-{api|sync|events}, metrics-{agent|store}, catalog-{api|import}, gateway-{edge|admin},
      reports-{daily|weekly|monthly}, queue-{main|retry}, geo-{lookup|tiles}, ledger-{read|write}, push-{ios|android},
      fraud-{rules|scorer}, logs-{shipper|parser}, video-{encoder|packager}, cart-{api|cache}, flags-{api|relay}, pdf-{export|preview}
    buttons: [New service, Import config, Runbooks]
    menu:
      - [copy, Copy endpoint]
      - [power, Lifecycle, Redeploy, Roll back]
      - [server, Infrastructure, Add a replica, Clear cache]
      - [activity, Monitoring, Send a test page, Export logs]
    remove: {item: Decommission, do: decommission @, prompt: 'Decommission this service and release its hosts?'}
    fields:
      - name: Region
        under: Infrastructure > Migrate to
        is: hosted in %
        do: migrate @ to % | move @ to %
        same: migrate @ to the same region as %
        options:
          - {text: Dublin, wish: get @ hosted in Ireland}
          - {text: Frankfurt, wish: get @ hosted in Germany}
          - {text: Tokyo, wish: get @ hosted in Japan}
          - {text: Sydney, wish: get @ hosted in Australia}
          - {text: Toronto, wish: get @ hosted in Canada}
      - name: State
        flag: true
        under: Lifecycle
        adj: '%'
        options:
          - {text: Stopped, item: Stop, do: stop @, wish: take @ offline for now | shut @ down until further notice}
          - {text: Running, item: Start, do: start @, wish: bring @ back online}
      - name: Alerts
        flag: true
        under: Monitoring
        options:
          - {text: Enabled, item: Unmute alerts, is: with alerts enabled, do: unmute the alerts for @, wish: make sure that on-call hears about trouble with @ again}
          - {text: Muted, item: Mute alerts, is: with alerts muted, do: mute the alerts for @, wish: keep @ from paging on-call | silence the pages that come from @}
    measures:
      - {name: Last deploy, date: true, most: most recently deployed, least: least recently deployed, over: was last deployed after %, below: was last deployed before %}
      - {name: Monthly cost, format: $%, range: [40, 2900], most: most expensive | costliest, least: cheapest, over: with a monthly cost above %, below: with a monthly cost below %}
    gates: [{blocks: [Decommission, Region], until: Stopped, reason: Stop it first}]
    ties:
      - {blocks: [Stopped], until: Stopped, reason: '% calls it. Stop that first'}
      - {blocks: [Running], until: Running, reason: It needs %. Start that first}
    bars: [Only its own team can do this, Compliance does not allow this]

  - app: billing
    titles: [Receivables, Customer invoices, Invoice register]
    noun: invoice
    heading: Invoice
    names: 'INV-2##{14|41}, INV-2##{07|70}, INV-2##{38|83}, INV-2##{56|65}, INV-2##{29|92}, INV-2##{18|81}'
    buttons: [New invoice, Import, Statements]
    menu:
      - [download, Download PDF]
      - [copy, Duplicate]
      - [card, Payment, Copy payment link, Add a late fee]
      - [bell, Collections, Resend by email, Print a letter]
    remove: {item: Void, do: void @, prompt: 'Void this invoice and take it off the books?'}
    fields:
      - name: Customer
        is: billed to % | addressed to %
        options: [Alder Foods, Birchway Ltd, Corvid Labs, Dunmore Hotels, Eastgate Print, Fenwick Motors, Halden Dental]
      - name: Status
        under: Payment > Mark as
        adj: '%'
        do: mark @ as %
        same: give @ the same status as %
        options:
          - {text: Pending, wish: record that we are simply still waiting for the money for @}
          - {text: Paid, wish: record that the money for @ has arrived | show that the customer has settled @}
          - {text: Disputed, wish: record that the customer is contesting @}
          - {text: Refunded, wish: record that we gave the money for @ back}
      - name: Reminders
        flag: true
        under: Collections
        options:
          - {text: Paused, item: Pause reminders, is: with reminders paused, do: pause the reminders for @, wish: stop the automatic chasing of @ | see that the customer is no longer nagged about @}
          - {text: Active, item: Resume reminders, is: with reminders active, do: resume the reminders for @, wish: get the automatic chasing of @ going again}
    measures:
      - {name: Due, date: true, most: with the latest due date, least: with the earliest due date, over: due after %, below: due before %}
      - {name: Amount, format: €%, range: [120, 9800], most: largest | highest-value, least: smallest | lowest-value, over: for more than %, below: for less than %}
    gates: [{blocks: [Void, Disputed, Refunded], until: Paused, reason: Pause its reminders first}]
    ties:
      - {blocks: [Paid], until: Paid, reason: One transfer covers % too. Mark that as paid first}
      - {blocks: [Void], until: Paused, reason: It is chased with %. Pause reminders there first}
    bars: [Only the controller can do this, The auditors do not allow this]

  - app: photos
    form: grid
    titles: [Camera roll, Portfolio picks, Latest shoots]
    noun: photo
    heading: Photo
    media: photo
    names: >-
      Harbour at {dawn|dusk|noon}, {Old|New} town square, Pine ridge {north|south}, Market {stalls|crowd}, Lighthouse {close|wide},
      Dunes at {sunrise|sunset}, River {bend|mouth|crossing}, {Spring|Autumn|Winter} orchard, Glacier {lake|tongue}, Rooftops in {fog|rain|snow},
      {Upper|Lower} falls, Canal {boats|bridge}, Vineyard {rows|gate}, Cliff {path|edge}, Tram {stop|depot}, {East|West} pier,
      Meadow {mist|flowers}, Castle {walls|tower|moat}, Salt {flats|marsh}, Forest {trail|clearing}, Desert {road|camp}
    buttons: [Import, New album, Slideshow]
    menu:
      - [download, Save original]
      - [edit, Adjust, Auto-enhance, Rotate left, Rotate right]
      - [tag, Organise, Rename, Add keywords]
      - [globe, Website, Copy embed code, Order a print]
    remove: {item: Delete, do: delete @, prompt: 'Delete this photo from all devices?'}
    fields:
      - name: Verdict
        under: Organise > Mark as
        is: marked %
        do: mark @ as %
        same: give @ the same Keep, Retouch or Reject mark as %
        options:
          - {text: Keep, wish: label @ as good enough with no more work}
          - {text: Retouch, wish: label @ as needing more editing work}
          - {text: Reject, wish: label @ as not worth using}
      - name: Visibility
        flag: true
        under: Website
        adj: '%'
        options:
          - {text: Unpublished, item: Unpublish, do: unpublish @, wish: take @ off our site | stop showing @ to online visitors}
          - {text: Published, item: Publish, do: publish @, wish: put @ up on our site | let online visitors see @}
      - {name: Photographer, people: true, line: By %, is: was taken by % | was shot by %}
    measures:
      - {name: Taken, date: true, line: '%', most: newest | most recent, least: oldest, over: was taken after %, below: was taken before %}
      - {name: Size, format: '% MB', line: '%', range: [4, 68], most: with the largest file size, least: with the smallest file size, over: larger than %, below: smaller than %}
    gates: [{blocks: [Delete, Reject], until: Unpublished, reason: Unpublish it first}]
    ties:
      - {blocks: [Published], until: Published, reason: It follows % in a series. Publish that first}
      - {blocks: [Delete], until: Unpublished, reason: Shown beside %. Unpublish that first}
    bars: [Its licence does not allow this, Only the library's owner can do this]

  - app: support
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
        under: People > Assign to
        is: assigned to %
        do: assign @ to % | reassign @ to %
        wish: make % responsible for @ | put % in charge of @
        same: give @ the same assignee as %
      - name: Priority
        under: Triage > Priority
        is: with % priority
        do: set @ to % priority
        same: give @ the same priority as %
        options:
          - {text: Low, wish: rank @ as the least pressing kind of work}
          - Normal
          - High
          - {text: Urgent, wish: rank @ as the most pressing kind of work | give @ the very top level of importance}
      - name: Status
        flag: true
        under: Workflow
        adj: '%'
        options:
          - {text: Open, item: Reopen, do: reopen @, wish: put @ back among the unfinished work}
          - {text: Solved, item: Mark as solved, do: mark @ as solved, wish: record that we have finished with @ | show that we have fixed @}
    measures:
      - {name: Created, date: true, most: newest, least: oldest, over: was created after %, below: was created before %}
      - {name: Replies, format: '%', range: [1, 58], most: with the most replies, least: with the fewest replies, over: with more than % replies, below: with fewer than % replies}
    gates: [{blocks: [Assignee, Priority], until: Open, reason: Reopen it first}]
    ties:
      - {blocks: [Solved], until: Solved, reason: Waiting on %. Solve that first}
      - {blocks: [Delete], until: Solved, reason: '% refers to it. Solve that first'}
    bars: [Only the legal team can do this, Only the partner can do this]

  - app: code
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
        under: Review > Reviewer
        is: with % as reviewer
        do: make % the reviewer of @
        wish: ask % to look over @ instead | have % be the one who checks the code in @
        same: give @ the same reviewer as %
      - name: Base
        under: Branch > Change base to
        is: based on %
        do: change the base of @ to % | retarget @ to %
        wish: see that @ will be merged into % instead
        same: give @ the same base as %
        options: [main, develop, staging, hotfix]
      - name: Stage
        flag: true
        under: Review
        options:
          - {text: Draft, item: Convert to draft, adj: '%', is: still in draft, do: convert @ to draft, wish: label @ as work in progress again}
          - {text: Ready, item: Mark as ready, is: marked Ready, do: mark @ as ready, wish: show that the work on @ is no longer in progress}
    measures:
      - {name: Opened, date: true, most: newest, least: oldest, over: was opened after %, below: was opened before %}
      - {name: Lines, format: '%', range: [6, 1900], most: with the most lines, least: with the fewest lines, over: with more than % lines, below: with fewer than % lines}
    gates:
      - {blocks: [Reviewer], until: Ready, reason: Mark it as ready first}
      - {blocks: [Base], until: Draft, reason: Convert it to draft first}
    ties:
      - {blocks: [Ready], until: Ready, reason: Stacked on %. Mark that as ready first}
      - {blocks: [Close], until: Draft, reason: '% builds on it. Convert that to draft first'}
    bars: [Only the release bot can do this, An embargo rules this out]

  - app: mail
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
        under: Organise > Label as
        is: labelled %
        do: label @ as %
        same: give @ the same label as %
        options:
          - {text: Finance, wish: file @ with the mail about money}
          - {text: Travel, wish: file @ with the mail about trips}
          - {text: Hiring, wish: file @ with the mail about recruitment}
          - {text: Legal, wish: file @ with the mail for our lawyers}
      - name: Status
        flag: true
        under: Mark
        options:
          - {text: Read, item: As read, is: already read, do: mark @ as read, wish: record that I have already seen @}
          - {text: Unread, item: As unread, adj: '%', do: mark @ as unread, wish: make it look as if I had never opened @}
      - name: Pin
        flag: true
        under: Organise
        adj: '%'
        options:
          - {text: Unpinned, item: Unpin, do: unpin @}
          - {text: Pinned, item: Pin, do: pin @}
    measures:
      - {name: Received, date: true, line: '%', most: newest | most recent, least: oldest, over: dated after %, below: dated before %}
      - {name: Size, format: '% KB', line: '%', range: [8, 940], most: largest, least: smallest, over: larger than %, below: smaller than %}
    gates: [{blocks: [Delete, Label], until: Unpinned, reason: Unpin it first}]
    ties:
      - {blocks: [Pinned], until: Unpinned, reason: No pins left. Unpin % first}
      - {blocks: [Read], until: Read, reason: It answers %. Mark that as read first}
    bars: [A retention rule forbids this, Only the mailbox's owner can do this]

  - app: design
    form: grid
    titles: [App screens, Website redesign, Product mockups]
    noun: mockup
    heading: Mockup
    media: blocks
    names: >-
      Home {mobile|tablet|desktop}, Checkout {mobile|desktop}, Sign-up step {1|2|3}, Profile {light|dark}, Pricing {monthly|yearly},
      Cart {empty|full}, Search {history|filters}, Error {404|500}, Welcome tour {A|B|C}, Inbox {list|thread}, Map {pins|route},
      Calendar {day|week|month}, Player {mini|full}, Blog {index|article}, Help {centre|chat}, Order {history|details},
      Team {invite|roles}, Footer {short|long}, Promo {banner|popup}, Wallet {cards|top-up}, Cookie {banner|choices}
    buttons: [New mockup, Import, Present]
    menu:
      - [copy, Duplicate]
      - [download, Export, As PNG, As SVG, As PDF]
      - [check, Workflow, Ask for comments]
      - [layers, Arrange, Bring to front, Send to back]
    remove: {item: Delete, do: delete @, prompt: 'Delete this mockup and its comments?'}
    fields:
      - {name: Designer, people: true, line: By %, is: was designed by % | was made by %}
      - name: Status
        under: Workflow > Set status
        is: marked %
        do: set the status of @ to % | mark @ as %
        same: give @ the same status as %
        options:
          - {text: Concept, wish: label @ as no more than an early idea}
          - {text: Review, wish: label @ as waiting to be checked}
          - {text: Approved, wish: record that the client has signed off on @}
          - {text: Shipped, wish: record that customers are now using @ in the live product}
      - name: Lock
        flag: true
        under: Arrange
        adj: '%'
        options:
          - {text: Unlocked, item: Unlock, do: unlock @, wish: make @ editable again}
          - {text: Locked, item: Lock, do: lock @, wish: guard @ against accidental edits}
    measures:
      - {name: Edited, date: true, line: Edited %, most: most recently edited, least: least recently edited, over: was edited after %, below: was edited before %}
      - {name: Layers, format: '%', line: '% layers', range: [12, 240], most: with the most layers, least: with the fewest layers, over: with more than % layers, below: with fewer than % layers}
    gates: [{blocks: [Delete, Status], until: Unlocked, reason: Unlock it first}]
    ties:
      - {blocks: [Approved], until: Approved, reason: It reuses %. Set that to Approved first}
      - {blocks: [Delete], until: Unlocked, reason: '% links here. Unlock that first'}
    bars: [Only the agency can do this, The brand rules forbid this]

  - app: projects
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
        under: Move to
        is: in the % column | under %
        do: move @ to %
        same: move @ to the same column as %
        options:
          - {text: Backlog, wish: show that work on @ has not begun after all}
          - {text: In progress, wish: show that work on @ is under way}
          - {text: Done, wish: show that we have finished @}
      - name: Assignee
        people: true
        under: People > Assign to
        is: assigned to %
        do: assign @ to %
        wish: make % responsible for @ | have % take over @
        same: give @ the same assignee as %
      - name: Flag
        flag: true
        under: Planning
        adj: '%'
        options:
          - {text: Unflagged, item: Remove flag, do: unflag @, wish: take the needs-attention marker off @}
          - {text: Flagged, item: Add flag, do: flag @, wish: mark @ as needing attention}
    measures:
      - {name: Due, date: true, line: Due %, most: with the latest due date, least: with the earliest due date, over: due after %, below: due before %}
      - {name: Estimate, format: '% hours', line: '%', range: [2, 60], most: with the most hours, least: with the fewest hours, over: with more than %, below: with fewer than %}
    gates: [{blocks: [Column, Archive], until: Unflagged, reason: Remove its flag first}]
    ties: [{blocks: [Done, Archive], until: Done, reason: It depends on %. Move that to Done first}]
    bars: [Only the client can do this, Only the project lead can do this]

  - app: commerce
    titles: [Product catalogue, Store inventory, Autumn range]
    noun: product
    heading: Product
    names: >-
      {Linen|Cotton|Denim} apron, {Oak|Walnut|Bamboo} tray, {Small|Large} stoneware jug, {Blue|Green|Grey} wool throw, {Brass|Copper} desk lamp,
      {Cedar|Fig|Amber} candle, {Round|Oval} wall mirror, {Tall|Short} glass vase, {Jute|Sisal} doormat, {Bread|Paring} knife,
      {Espresso|Latte} cup set, {Bath|Hand} towel, {Cork|Slate} coasters, {Wicker|Wire} basket, {Velvet|Canvas} cushion,
      {Salt|Pepper} mill, {Steel|Enamel} kettle, {Pasta|Salad} bowl, {Wall|Alarm} clock, {Clay|Concrete} planter, {Pine|Beech} stool
    buttons: [Add product, Import, Print labels]
    menu:
      - [copy, Duplicate]
      - [cart, Storefront, Copy product link, Feature on home page]
      - [truck, Fulfilment, Order more stock, Print barcode]
      - [tag, Pricing, Round to nearest pound, Schedule a discount]
    remove: {item: Delete, do: delete @, prompt: 'Delete this product and its reviews?'}
    fields:
      - name: Warehouse
        under: Fulfilment > Ship from
        is: shipped from % | stocked in %
        do: have @ shipped from % | switch @ to the % warehouse
        wish: see that orders for @ go out of % from now on
        same: give @ the same warehouse as %
        options: [Leeds, Bristol, Glasgow, Cardiff, Belfast]
      - name: Delivery
        under: Fulfilment > Delivery
        is: with % delivery
        do: set @ to % delivery
        same: give @ the same delivery option as %
        options:
          - {text: Standard, wish: have @ sent at the ordinary speed}
          - {text: Express, wish: have @ sent the fastest way we offer}
          - {text: Economy, wish: have @ sent the slowest and cheapest way}
      - name: Listing
        flag: true
        under: Storefront
        adj: '%'
        options:
          - {text: Withdrawn, item: Withdraw, do: withdraw @, wish: keep shoppers from seeing @ for now}
          - {text: Live, item: Put live, do: put @ live, wish: let shoppers see @ again}
    measures:
      - {name: Price, format: £%, range: [9, 140], most: most expensive, least: cheapest, over: priced above %, below: priced below %}
      - {name: In stock, format: '%', range: [3, 480], most: with the most stock, least: with the least stock, over: with more than % in stock, below: with fewer than % in stock}
    gates: [{blocks: [Delete, Warehouse], until: Withdrawn, reason: Withdraw it first}]
    ties:
      - {blocks: [Withdrawn], until: Withdrawn, reason: Bundled with %. Withdraw that first}
      - {blocks: [Live], until: Live, reason: Sold with %. Put that live first}
    bars: [Only the supplier can do this, The supplier's terms forbid this]

  - app: analytics
    form: list
    titles: [Saved reports, Team dashboards, Report library]
    noun: report
    heading: Report
    icon: chart
    names: >-
      Revenue by {region|channel|plan}, Churn by {cohort|plan|country}, {Trial|Checkout|Sign-up} funnel, {Mobile|Desktop} retention,
      {Paid|Organic|Referral} traffic, Top {landing|exit} pages, {Email|Push} engagement, {New|Returning} visitors, Feature {adoption|requests},
      {Search|Banner} ad spend, Refunds by {reason|product}, {Page|API} load times, {Gross|Net} margin, {Seat|Storage} usage,
      NPS by {segment|tenure}, {Lead|Deal} velocity, {Coupon|Voucher} uptake, Crashes by {device|version}, {Video|Podcast} completion, Basket {size|mix}
    buttons: [New report, Templates, Data dictionary]
    menu:
      - [copy, Duplicate]
      - [database, Data, Recalculate now, Clear cached results]
      - [share, Distribute, Copy link, Email a snapshot]
      - [shield, Governance, Add a description]
    remove: {item: Delete, do: delete @, prompt: 'Delete this report for the whole team?'}
    fields:
      - {name: Author, people: true, line: By %, is: was built by % | was made by %}
      - name: Refresh
        under: Data > Refresh
        same: give @ the same refresh schedule as %
        options:
          - {text: Hourly, is: refreshed hourly, do: set @ to refresh hourly, wish: have @ updated every sixty minutes}
          - {text: Daily, is: refreshed daily, do: set @ to refresh daily, wish: have @ updated once every morning}
          - {text: Weekly, is: refreshed weekly, do: set @ to refresh weekly, wish: have @ updated every seven days}
          - {text: Monthly, is: refreshed monthly, do: set @ to refresh monthly, wish: have @ updated twelve times a year}
      - name: Trust
        flag: true
        under: Governance
        adj: '%'
        options:
          - {text: Unverified, item: Remove verification, do: remove the verification from @, wish: show that we no longer trust the numbers in @}
          - {text: Verified, item: Verify, do: verify @, wish: show that we have checked the numbers in @ and trust them}
    measures:
      - {name: Created, date: true, line: Created %, most: newest, least: oldest, over: was created after %, below: was created before %}
      - {name: Views, format: '%', line: '% views', range: [14, 4200], most: most viewed, least: least viewed, over: with more than % views, below: with fewer than % views}
    gates: [{blocks: [Delete, Refresh], until: Unverified, reason: Remove its verification first}]
    ties:
      - {blocks: [Verified], until: Verified, reason: It reads from %. Verify that first}
      - {blocks: [Hourly], until: Hourly, reason: It reads from %. Make that hourly first}
    bars: [Only the data team can do this, Only Finance can do this]

  - app: docs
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
        under: People > Maintainer
        is: maintained by %
        do: make % the maintainer of @
        wish: have % be the one who keeps @ up to date
        same: give @ the same maintainer as %
      - name: Audience
        under: Publishing > Audience
        is: meant for %
        do: set the audience of @ to %
        same: give @ the same audience as %
        options:
          - {text: Managers, wish: aim @ at the people who lead teams}
          - {text: Engineers, wish: aim @ at the people who write our software}
          - {text: Contractors, wish: aim @ at the freelancers who work for us}
          - {text: Interns, wish: aim @ at the students on placement with us}
      - name: State
        flag: true
        under: Publishing
        adj: '%'
        options:
          - {text: Draft, item: Revert to draft, do: revert @ to draft, wish: withdraw @ from readers while we keep working on ~}
          - {text: Published, item: Publish, do: publish @, wish: let @ go live}
    measures:
      - {name: Updated, date: true, most: most recently updated, least: least recently updated, over: was last updated after %, below: was last updated before %}
      - {name: Words, format: '%', range: [180, 5200], most: longest, least: shortest, over: longer than % words, below: shorter than % words}
    gates: [{blocks: [Move to bin, Audience], until: Draft, reason: Revert it to draft first}]
    ties:
      - {blocks: [Published], until: Published, reason: It links to %. Publish that first}
      - {blocks: [Draft], until: Draft, reason: '% quotes it. Revert that to draft first'}
    bars: [Only HR can do this, Only the space's owner can do this]
