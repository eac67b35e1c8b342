# The domains of the training split. domain.go describes the fields.
- app: files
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

- app: ops
  keywords: [server, host, shard, cluster, node, prod, cache, alert]
  icon: server
  media: chart
  titles: [Production fleet, Hosts by region, Compute pool]
  names: [web-eu-01, web-eu-02, web-us-01, web-us-02, db-primary, db-replica, cache-east, cache-west, queue-blue, queue-green, edge-proxy-a, edge-proxy-b]
  folders: [Frankfurt zone, Virginia zone, Singapore zone]
  meta: "CPU ##%"
  details: ["10.0.#.##, up ## days", "Patched # days ago", "## open connections"]
  badges: [Healthy, Running, Draining]
  columns: [[Host], [CPU, "##%"], [Memory, "## GB"], [Latency, "## ms"]]
  actions:
    - [Power, Restart, Restart in safe mode, Shut down, Suspend]
    - [Connect, Open terminal, Open serial console, Copy IP address, Copy host name]
    - [Diagnose, View logs, View audit logs, View metrics, Run health check]
    - [Snapshots, Take snapshot, Restore snapshot, Schedule snapshot, Download snapshot]
    - [Protection, Lock, Unlock, Mute alerts, Unmute alerts]
  nested: [[Migrate to], [Europe, North America, Asia], [Zone A, Zone B, Zone C]]
  checks: [Monitoring, CPU alerts, Disk alerts, Memory alerts, Network alerts, Collect traces, Collect logs]
  radios: [[Log level, Debug, Info, Warning, Error], [Patch window, Nightly, Weekly, Monthly]]
  confirms: [[Terminate host, "Its local disks are erased.", Terminate], [Reimage host, "The system disk is replaced.", Reimage], [Drain traffic, "New requests go elsewhere.", Drain]]
  chips: [Linux, On demand, Reserved, Last hour]
  buttons: [Add capacity, Refresh]
  switches: [Rolling updates, Auto-scaling, Page on failure]
  sliders: [Scale-out threshold, Traffic weight]
  stats: [[Uptime, "99.9#%"], [Requests, "#.#k/s"], [Error rate, "0.#%"]]
  notes: [The next maintenance window is on Sunday., Metrics lag by up to one minute.]

- app: billing
  keywords: [invoice, payment, bill, inv]
  icon: receipt
  media: bars
  titles: [Open invoices, Accounts receivable, Invoices this quarter]
  names: [INV-20418, INV-20481, INV-20814, INV-20841, INV-21048, INV-21084, INV-24018, INV-24081, INV-28014, INV-28041, INV-20148, INV-20184]
  folders: [Due this week, Due next week, In dispute]
  meta: "$#,###"
  details: ["Due in 1# days", "Issued # days ago", "# line items, net 30"]
  badges: [Sent, Viewed, Overdue]
  columns: [[Invoice], [Net, "$#,###"], [Tax, "$###"], [Paid, "$###"]]
  actions:
    - [Send, Send reminder, Send final reminder, Send receipt, Send statement]
    - [Export, Export as PDF, Export as CSV, Export as XML, Print]
    - [Payments, Record payment, Record partial payment, Copy payment link, View payment history]
    - [Adjust, Edit due date, Edit billing address, Add discount, Add late fee]
    - [Records, Duplicate, Attach document, Add note, Flag for review]
  nested: [[Post to ledger], [Sales, Services, Subscriptions], [This period, Last period, Next period]]
  checks: [Show on invoice, Tax number, Order number, Bank details, Payment terms, Line discounts, Line taxes]
  radios: [[Terms, Net 15, Net 30, Net 45, Net 60], [Currency, USD, EUR, GBP]]
  confirms: [[Void invoice, "It can no longer be paid.", Void], [Write off balance, "The balance becomes bad debt.", Write off], [Refund payment, "The money goes back in full.", Refund]]
  chips: [Unpaid, This quarter, Over $500, Domestic]
  buttons: [New invoice, Import]
  switches: [Automatic reminders, Include tax, Accept cards]
  sliders: [Reminder interval, Grace period]
  stats: [[Outstanding, "$##.#k"], [Collected, "$###k"], [Days to pay, "2#"]]
  notes: [The books close on the last working day., Amounts are shown before bank fees.]

- app: photos
  keywords: [photo, image, picture]
  icon: image
  media: photo
  titles: [Coast trip, Latest import, Portfolio picks]
  names: [Harbor at dawn, Harbor at dusk, North ridge, South ridge, Old lighthouse, New lighthouse, Dunes in fog, Dunes in sun, Market street, Market square, Upper falls, Lower falls]
  folders: [Spring roll, Summer roll, Autumn roll]
  meta: "ISO #00"
  details: ["#5 mm, f/#", "Taken # days ago", "2# megapixels"]
  badges: [RAW, Edited, HDR]
  columns: [[Photo], [Size, "##.# MB"], [Lens, "#5 mm"], [Likes, "##"]]
  actions:
    - [Rotate and flip, Rotate left, Rotate right, Flip horizontally, Flip vertically]
    - [Export, Export as JPEG, Export as PNG, Export original, Print]
    - [Edits, Copy edits, Paste edits, Undo last edit, Enhance automatically]
    - [Mark, Add to favorites, Add to album, Add location, Add caption]
    - [Share, Copy link, Copy image, Send by email, Publish to gallery]
  nested: [[Crop], [Portrait, Landscape, Panorama], [Centered, From the top, From the bottom]]
  checks: [Overlays, Show caption, Show histogram, Show location, Show rating, Highlight clipping, Shadow clipping]
  radios: [[White balance, Daylight, Cloudy, Shade, Tungsten], [Color label, Red, Yellow, Green, Blue]]
  confirms: [[Delete photo, "It leaves every album.", Delete], [Discard edits, "The original is restored.", Discard], [Erase location, "The coordinates are lost.", Erase]]
  chips: [Four stars, Outdoors, Wide angle, Unrated]
  buttons: [Import, Slideshow]
  switches: [Group bursts, Square thumbnails, Back up originals]
  sliders: [Thumbnail size, Preview quality]
  stats: [[In library, "#,###"], [Edited today, "##"], [Backed up, "9#%"]]
  notes: [Previews are still being built for one import., Originals are never changed by edits.]

- app: support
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

- app: code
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

- app: mail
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

- app: design
  keywords: [shape, layer, rectangle, panel, inspector]
  icon: square
  media: blocks
  canvas: true
  titles: [Landing page draft, Checkout wireframe, Onboarding screens]
  names: [Hero image, Hero text, Left column, Right column, Top banner, Side banner, Price card, Promo card, Logo mark, Logo type, Main button, Back button]
  folders: [Desktop frame, Tablet frame, Phone frame]
  meta: "##0 × ##0"
  details: ["x ##, y ###", "# nested layers", "Opacity #0%"]
  badges: [Instance, Auto layout, Masked]
  columns: [[Layer], [Width, "##0"], [Height, "##0"], [Radius, "#"]]
  actions:
    - [Arrange, Bring to front, Bring forward, Send backward, Send to back]
    - [Align, Align left, Align right, Align top, Align bottom]
    - [Copy as, Copy as SVG, Copy as PNG, Copy as CSS, Copy link]
    - [Layer, Lock, Unlock, Hide, Rename]
    - [Edit, Cut, Duplicate, Paste style, Add comment]
  nested: [[Constrain], [Horizontally, Vertically, Both ways], [To the start, To the center, To the end]]
  checks: [Snapping, Snap to grid, Snap to guides, Snap to pixels, Snap to objects, Keep proportions, Clip content]
  radios: [[Blend mode, Normal, Multiply, Screen, Overlay], [Stroke, Inside, Centered, Outside]]
  confirms: [[Delete layer, "Its nested layers go too.", Delete], [Flatten layer, "It can no longer be edited.", Flatten], [Reset overrides, "It will match its component.", Reset]]
  chips: [Content, Annotations, Guides, Version 3]
  buttons: [Add frame, Present]
  switches: [Rulers, Outlines, Live cursors]
  sliders: [Zoom, Grid size]
  stats: [[Components, "##"], [Open comments, "#"], [Text styles, "1#"]]
  notes: [A newer version of the library is available., Changes are saved as you work.]

- app: projects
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

- app: commerce
  keywords: [product, order, item]
  icon: tag
  media: photo
  titles: [Outdoor range, Low stock, Autumn catalog]
  names: [Trail tent 2P, Trail tent 3P, Down jacket, Rain jacket, Steel flask 1 L, Steel flask 2 L, Day pack 20, Day pack 28, Wool socks, Wool scarf, Camp stove, Camp stool]
  folders: [Main store, Outlet store, Trade store]
  meta: "$##.99"
  details: ["## in stock", "### sold this year", "Rated 4.# of 5"]
  badges: [Active, On sale, Bestseller]
  columns: [[Product], [List price, "$##.99"], [Stock, "##"], [Sold, "###"]]
  actions:
    - [Pricing, Edit price, Edit sale price, Add discount, View price history]
    - [Stock, Add stock, Move stock, Count stock, Print barcode]
    - [Listing, Publish, Unpublish, Preview in store, Pin to home page]
    - [Copy, Copy SKU, Copy store link, Duplicate, Duplicate with images]
    - [Export, Export as CSV, Export as JSON, Export reviews, Download images]
  nested: [[Add to collection], [Hiking, Camping, Climbing], [Featured, New arrivals, Clearance]]
  checks: [Channels, Online shop, Mobile app, Marketplace, Retail tills, Wholesale, Social shop]
  radios: [[Tax class, Standard, Reduced, Exempt], [When sold out, Hide it, Back-order, Waiting list]]
  confirms: [[Delete product, "Its reviews are deleted too.", Delete], [Discontinue product, "It will not be reordered.", Discontinue], [Reset stock, "The count goes to zero.", Reset]]
  chips: [In season, Under $100, Own brand, Bundles]
  buttons: [Add product, Import]
  switches: [Track inventory, Show ratings, Free returns]
  sliders: [Reorder point, Markup]
  stats: [[Sales today, "$#,###"], [Conversion, "#.#%"], [Returns, "1.#%"]]
  notes: [The seasonal sale starts at midnight., Prices include sales tax.]

- app: analytics
  keywords: [widget, chart, tile, report]
  icon: chart
  media: chart
  titles: [Growth overview, Weekly scorecard, Saved charts]
  names: [Daily signups, Daily sign-ins, Gross revenue, Net revenue, Mobile sessions, Desktop sessions, Trial conversion, Trial retention, Paid traffic, Organic traffic, Churn by plan, Churn by region]
  folders: [Acquisition set, Engagement set, Finance set]
  meta: "+#.#%"
  details: ["Refreshed ## minutes ago", "Last #0 days", "Viewed by ## people"]
  badges: [Live, Certified, Sampled]
  columns: [[Metric], [Actual, "#,###"], [Forecast, "#,###"], [Change, "+#.#%"]]
  actions:
    - [Export, Export as CSV, Export as PDF, Export as PNG, Export as JSON]
    - [Query, Edit query, Copy query, Refresh data, View as table]
    - [Explore, Zoom in, Zoom out, Add filter, Compare periods]
    - [Share, Copy link, Copy embed code, Schedule email, Create alert]
    - [Widget, Rename, Duplicate, Pin to home, Open settings]
  nested: [[Break down by], [Country, Device, Campaign], [Top 5, Top 10, Top 25]]
  checks: [Display, Legend, Grid lines, Trend line, Goal line, Data labels, Axis labels]
  radios: [[Interval, Hourly, Daily, Weekly, Monthly], [Aggregate, Sum, Mean, Median]]
  confirms: [[Remove widget, "It leaves this dashboard.", Remove], [Reset widget, "Its filters and colors are lost.", Reset], [Clear annotations, "Everyone's notes are removed.", Clear]]
  chips: [This quarter, All regions, Self-serve, UTC]
  buttons: [Add widget, Present]
  switches: [Auto-refresh, Exclude staff, Smooth curves]
  sliders: [Sample rate, Look-back]
  stats: [[Visitors, "##.#k"], [Bounce rate, "3#%"], [Queries run, "###"]]
  notes: [Figures for today are partial until the evening import., Percentages compare with the period before.]

- app: docs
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
