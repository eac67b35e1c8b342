# What the app shell shows around a frame, for each name in scene.Apps.
# Every product and figure is invented. To fit their panels, titles stay within
# 20 characters, row texts within 22 and values within 9.

analytics:
  name: Metricly
  icon: chart
  search: Search reports
  action: New report
  nav:
    - {label: Overview, icon: home}
    - {label: Reports, icon: chart}
    - {label: Funnels, icon: filter}
    - {label: Audiences, icon: users}
    - {label: Events, icon: zap}
    - {label: Experiments, icon: branch, count: 3}
    - {label: Data sources, icon: database}
    - {label: Settings, icon: settings}
  stats:
    - {label: Visitors, value: "128,400", meta: "+5.2% this week"}
    - {label: Sessions, value: "204,910", meta: "+3.8% this week"}
    - {label: Bounce rate, value: "38%", meta: Down 2 points}
    - {label: Time on site, value: "3m 12s", meta: "+9 seconds"}
  charts:
    - {title: Daily visitors, media: chart, meta: Last 30 days}
    - {title: Sign-ups by week, media: bars, meta: This quarter}
    - {title: Activity by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Top pages
      rows:
        - ["/", "48,210"]
        - ["/pricing", "19,884"]
        - ["/features", "14,302"]
        - ["/blog", "11,765"]
        - ["/customers", "7,940"]
        - ["/careers", "4,118"]
        - ["/contact", "2,906"]
    - title: Channels
      rows:
        - [Organic search, "41%"]
        - [Direct, "24%"]
        - [Referral, "12%"]
        - [Newsletter, "9%"]
        - [Paid search, "7%"]
        - [Social, "5%"]
        - [Partners, "2%"]
    - title: Countries
      rows:
        - [United States, "38,120"]
        - [Germany, "14,870"]
        - [United Kingdom, "12,440"]
        - [India, "11,905"]
        - [Brazil, "8,310"]
        - [Canada, "7,266"]
        - [Japan, "5,482"]
    - title: Key events
      rows:
        - [Viewed a plan, "19,884"]
        - [Started a trial, "3,412"]
        - [Invited a colleague, "1,870"]
        - [Connected a source, "1,544"]
        - [Saved a query, "1,209"]
        - [Upgraded, "486"]
        - [Booked a demo, "212"]
    - title: Running tests
      rows:
        - [Shorter sign-up form, "+4.1%"]
        - [Annual plan first, "+2.6%"]
        - [New hero picture, "-0.3%"]
        - [Trial of 21 days, "+1.2%"]
        - [Inline help, "+0.8%"]
        - [Sticky header, "-0.6%"]
        - [Welcome checklist, "+5.4%"]
    - title: Imports
      rows:
        - [Web tracker, Live]
        - [Mobile SDK, Live]
        - [Billing system, "5 min"]
        - [Customer records, "12 min"]
        - [Ad spend, "1 h"]
        - [Help desk, "2 h"]
        - [Warehouse, "6 h"]

billing:
  name: Ledgerline
  icon: receipt
  search: Search invoices
  action: New invoice
  nav:
    - {label: Overview, icon: home}
    - {label: Invoices, icon: receipt, count: 23}
    - {label: Payments, icon: card}
    - {label: Customers, icon: users}
    - {label: Subscriptions, icon: refresh}
    - {label: Expenses, icon: cart, count: 6}
    - {label: Taxes, icon: file-text}
    - {label: Settings, icon: settings}
  stats:
    - {label: Collected, value: "$482,300", meta: "+6.4% this month"}
    - {label: Overdue, value: "$18,940", meta: "9 invoices"}
    - {label: Days to pay, value: "21", meta: Down from 24}
    - {label: Failed charges, value: "1.2%", meta: "14 to retry"}
  charts:
    - {title: Cash received, media: chart, meta: Last 30 days}
    - {title: Billed by month, media: bars, meta: This year}
    - {title: Payments by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Latest invoices
      rows:
        - [INV-2291 Hosting, "$4,200"]
        - [INV-2290 Licences, "$12,800"]
        - [INV-2289 Training, "$1,950"]
        - [INV-2288 Support, "$3,600"]
        - [INV-2287 Hosting, "$4,200"]
        - [INV-2286 Consulting, "$7,425"]
        - [INV-2285 Add-ons, "$640"]
    - title: Ageing
      rows:
        - [Not yet due, "$96,400"]
        - ["1 to 15 days", "$8,120"]
        - ["16 to 30 days", "$5,300"]
        - ["31 to 45 days", "$2,760"]
        - ["46 to 60 days", "$1,480"]
        - ["61 to 90 days", "$890"]
        - [Over 90 days, "$390"]
    - title: Payment methods
      rows:
        - [Credit card, "46%"]
        - [Bank transfer, "27%"]
        - [Direct debit, "15%"]
        - [Wallet, "6%"]
        - [Account credit, "3%"]
        - [Cheque, "2%"]
        - [Voucher, "1%"]
    - title: Plans
      rows:
        - [Starter, "1,842"]
        - [Team, "1,206"]
        - [Business, "574"]
        - [Enterprise, "88"]
        - [Education, "131"]
        - [Non-profit, "47"]
        - [Legacy, "24"]
    - title: Spending
      rows:
        - [Payroll, "$214,000"]
        - [Cloud services, "$38,600"]
        - [Rent, "$22,500"]
        - [Advertising, "$19,300"]
        - [Software, "$11,750"]
        - [Travel, "$6,420"]
        - [Insurance, "$2,900"]
    - title: Coming up
      rows:
        - [Card payout, "18 Jun"]
        - [Sales tax filing, "20 Jun"]
        - [Supplier run, "24 Jun"]
        - [Salaries, "27 Jun"]
        - [Books close, "3 Jul"]
        - [Annual renewals, "8 Jul"]
        - [Audit fieldwork, "15 Jul"]

code:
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

commerce:
  name: Shopfront
  icon: cart
  search: Search orders
  action: Add product
  nav:
    - {label: Home, icon: home}
    - {label: Orders, icon: cart, count: 18}
    - {label: Products, icon: tag}
    - {label: Customers, icon: users}
    - {label: Stock, icon: box, count: 6}
    - {label: Promotions, icon: ticket}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: Takings today, value: "$7,412", meta: "+9% on last Tuesday"}
    - {label: Parcels to pack, value: "18", meta: "Pick-up at 15:00"}
    - {label: Abandoned carts, value: "64", meta: "$2,310 in value"}
    - {label: Shop rating, value: "4.8", meta: "1,904 reviews"}
  charts:
    - {title: Takings, media: chart, meta: Last 30 days}
    - {title: Units by week, media: bars, meta: This quarter}
    - {title: Checkouts by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Best sellers
      rows:
        - [Linen shirt, "412"]
        - [Canvas tote, "388"]
        - [Wool socks, "341"]
        - [Enamel mug, "296"]
        - [Rain jacket, "214"]
        - [Leather belt, "187"]
        - [Cotton cap, "152"]
    - title: New orders
      rows:
        - ["#58219 Berlin", "$84.00"]
        - ["#58218 Lyon", "$129.50"]
        - ["#58217 Leeds", "$32.90"]
        - ["#58216 Porto", "$58.00"]
        - ["#58215 Ghent", "$210.40"]
        - ["#58214 Turin", "$46.75"]
        - ["#58213 Malmö", "$129.00"]
    - title: Running low
      rows:
        - ["Rain jacket, M", "4 left"]
        - ["Linen shirt, L", "6 left"]
        - [Wool scarf, "7 left"]
        - [Gift box, "9 left"]
        - ["Canvas tote, navy", "11 left"]
        - [Water bottle, "12 left"]
        - ["Notebook, A5", "14 left"]
    - title: Voucher codes
      rows:
        - [WELCOME10, "642 uses"]
        - [SUMMER20, "418 uses"]
        - [FREESHIP, "377 uses"]
        - [STUDENT, "203 uses"]
        - [BUNDLE3, "126 uses"]
        - [BIRTHDAY, "88 uses"]
        - [COMEBACK, "51 uses"]
    - title: Return reasons
      rows:
        - [Too small, "34%"]
        - [Too large, "22%"]
        - [Changed their mind, "17%"]
        - [Not as pictured, "11%"]
        - [Arrived late, "7%"]
        - [Damaged, "6%"]
        - [Wrong product, "3%"]
    - title: Sold through
      rows:
        - [Online store, "58%"]
        - [Mobile app, "19%"]
        - [Marketplace, "9%"]
        - [High street shop, "7%"]
        - [Social posts, "4%"]
        - [Wholesale, "2%"]
        - [Telephone, "1%"]

design:
  name: Artboard
  icon: layers
  search: Search designs
  action: New design
  nav:
    - {label: Recents, icon: clock}
    - {label: Team files, icon: folder}
    - {label: Components, icon: grid}
    - {label: Styles, icon: edit}
    - {label: Prototypes, icon: play}
    - {label: Comments, icon: message, count: 12}
    - {label: Handoff, icon: code}
    - {label: Settings, icon: settings}
  stats:
    - {label: Active files, value: "86", meta: "14 edited today"}
    - {label: Components, value: "412", meta: "+9 this month"}
    - {label: Threads to answer, value: "12", meta: "3 are new"}
    - {label: Library use, value: "91%", meta: Across 6 products}
  charts:
    - {title: Library inserts, media: chart, meta: Last 30 days}
    - {title: Edits by week, media: bars, meta: This quarter}
    - {title: Editing hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: Recent files
      rows:
        - [Checkout flow, "4 min"]
        - [Pricing page, "1 h"]
        - [Tablet navigation, "3 h"]
        - [Empty states, "5 h"]
        - [Email templates, "1 day"]
        - [App store pictures, "2 days"]
        - [Trade fair stand, "4 days"]
    - title: Most used parts
      rows:
        - [Button, "4,812"]
        - [Text field, "2,390"]
        - [Avatar, "1,764"]
        - [Tag, "1,402"]
        - [Tooltip, "988"]
        - [Dialog, "611"]
        - [Stepper, "204"]
    - title: Colour styles
      rows:
        - [Ink, "#1F2933"]
        - [Slate, "#52606D"]
        - [Mist, "#E4E7EB"]
        - [Ocean, "#2563EB"]
        - [Moss, "#2F9E44"]
        - [Amber, "#F59F00"]
        - [Coral, "#F03E3E"]
    - title: Type scale
      rows:
        - [Display, "48 / 56"]
        - [Heading 1, "32 / 40"]
        - [Heading 2, "24 / 32"]
        - [Heading 3, "20 / 28"]
        - [Body, "16 / 24"]
        - [Small, "14 / 20"]
        - [Footnote, "12 / 16"]
    - title: Feedback
      rows:
        - [Contrast on the tabs, "3 replies"]
        - [Shorter button text, "5 replies"]
        - [Icon weight, "2 replies"]
        - [Error wording, "8 replies"]
        - [Spacing in lists, "4 replies"]
        - [Logo clear space, "2 replies"]
        - [Focus ring colour, "6 replies"]
    - title: Ready for handoff
      rows:
        - [Sign-in screens, "12 frames"]
        - [Order tracking, "8 frames"]
        - [Account page, "15 frames"]
        - [Search results, "6 frames"]
        - [Cookie notice, "3 frames"]
        - [Gift wrapping, "5 frames"]
        - [Store finder, "7 frames"]

docs:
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

files:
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

learning:
  name: Coursepath
  icon: book
  search: Search courses
  action: Join a course
  nav:
    - {label: My learning, icon: home}
    - {label: Catalogue, icon: grid}
    - {label: Assignments, icon: clipboard, count: 3}
    - {label: Timetable, icon: calendar}
    - {label: Grades, icon: chart}
    - {label: Discussions, icon: message, count: 8}
    - {label: Certificates, icon: star}
    - {label: Settings, icon: settings}
  stats:
    - {label: Lessons done, value: "46", meta: of 72 this term}
    - {label: Study time, value: "6.5 h", meta: This week}
    - {label: Average grade, value: "84%", meta: "+3 points"}
    - {label: Streak, value: "12 days", meta: Best is 21}
  charts:
    - {title: Minutes studied, media: chart, meta: Last 30 days}
    - {title: Quiz scores, media: bars, meta: By unit}
    - {title: Study hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: My courses
      rows:
        - [Statistics, "68%"]
        - [Linear algebra, "54%"]
        - [Academic writing, "90%"]
        - [Databases, "41%"]
        - [Spanish B1, "73%"]
        - [Microeconomics, "22%"]
        - [Ethics, "35%"]
    - title: Due soon
      rows:
        - [Problem set 6, Today]
        - [Essay outline, Tomorrow]
        - [Query exercises, "19 Jun"]
        - [Listening test, "20 Jun"]
        - [Lab write-up, "23 Jun"]
        - [Peer feedback, "25 Jun"]
        - [Term project, "4 Jul"]
    - title: Latest grades
      rows:
        - [Probability quiz, "92%"]
        - [Matrix worksheet, "78%"]
        - [Book review, "85%"]
        - [Schema design, "88%"]
        - [Oral exam, "81%"]
        - [Supply and demand, "74%"]
        - [Case discussion, "90%"]
    - title: Live sessions
      rows:
        - [Regression workshop, "Mon 10:00"]
        - [Office hours, "Mon 15:00"]
        - [Writing clinic, "Tue 11:00"]
        - [Conversation group, "Wed 17:30"]
        - [Indexing lab, "Thu 09:00"]
        - [Guest lecture, "Thu 16:00"]
        - [Revision class, "Fri 13:00"]
    - title: Discussions
      rows:
        - ["Median or mean?", "14 posts"]
        - [Eigenvalue intuition, "9 posts"]
        - [Citing a web page, "6 posts"]
        - [When to normalise, "21 posts"]
        - [Ser and estar, "17 posts"]
        - [Study group for July, "11 posts"]
        - [Exam format, "8 posts"]
    - title: Suggested next
      rows:
        - [Data visualisation, "6 weeks"]
        - [Calculus refresher, "4 weeks"]
        - [Public speaking, "3 weeks"]
        - [Python for analysis, "8 weeks"]
        - [Survey design, "5 weeks"]
        - [Game theory, "6 weeks"]
        - [Research methods, "7 weeks"]

logistics:
  name: Freightway
  icon: truck
  search: Track a shipment
  action: New shipment
  nav:
    - {label: Control tower, icon: home}
    - {label: Shipments, icon: box, count: 134}
    - {label: Fleet, icon: truck}
    - {label: Depots, icon: map-pin}
    - {label: Drivers, icon: users}
    - {label: Exceptions, icon: alert, count: 5}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: In transit, value: "1,284", meta: "212 arrive today"}
    - {label: First-try delivery, value: "96.1%", meta: "+0.7 points"}
    - {label: Cost a parcel, value: "$3.82", meta: Down 6 cents}
    - {label: Fleet in use, value: "88%", meta: "44 of 50 vehicles"}
  charts:
    - {title: Parcels handled, media: chart, meta: Last 30 days}
    - {title: Distance by week, media: bars, meta: This quarter}
    - {title: Dock activity, media: heatmap, meta: Last 7 days}
  lists:
    - title: Arriving next
      rows:
        - [SH-4410 Rotterdam, "09:40"]
        - [SH-4407 Hamburg, "10:15"]
        - [SH-4415 Antwerp, "11:00"]
        - [SH-4398 Lille, "11:45"]
        - [SH-4421 Cologne, "13:10"]
        - [SH-4402 Basel, "14:30"]
        - [SH-4419 Prague, "16:05"]
    - title: Depot load
      rows:
        - [North, "82%"]
        - [Harbour, "91%"]
        - [Airport, "67%"]
        - [Central, "74%"]
        - [East, "58%"]
        - [South, "63%"]
        - [Cold store, "79%"]
    - title: Exceptions
      rows:
        - [Address not found, "12"]
        - [Nobody at home, "31"]
        - [Held at customs, "4"]
        - [Damaged packaging, "3"]
        - [Missed connection, "6"]
        - [Wrong label, "2"]
        - [Over weight, "1"]
    - title: Workshop
      rows:
        - ["Van 4, tyres", Today]
        - ["Van 17, brakes", Tomorrow]
        - ["Lorry 2, inspection", "19 Jun"]
        - ["Van 21, battery", "20 Jun"]
        - ["Trailer 6, lights", "23 Jun"]
        - ["Van 8, service", "26 Jun"]
        - ["Forklift 3, mast", "30 Jun"]
    - title: Service levels
      rows:
        - [Same day, "94%"]
        - [Next morning, "97%"]
        - [Next day, "98%"]
        - [Economy, "99%"]
        - [Pallet, "95%"]
        - [Chilled, "99%"]
        - [International, "91%"]
    - title: Loading docks
      rows:
        - [Dock 1, Loading]
        - [Dock 2, Free]
        - [Dock 3, Unloading]
        - [Dock 4, Loading]
        - [Dock 5, Booked]
        - [Dock 6, Free]
        - [Dock 7, Cleaning]

mail:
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

music:
  name: Tunedeck
  icon: music
  search: Search music
  action: New playlist
  nav:
    - {label: Listen now, icon: play}
    - {label: Browse, icon: grid}
    - {label: Radio, icon: activity}
    - {label: Albums, icon: layers}
    - {label: Liked songs, icon: heart}
    - {label: Podcasts, icon: message, count: 4}
    - {label: Offline, icon: download}
    - {label: Settings, icon: settings}
  stats:
    - {label: Listening time, value: "14.2 h", meta: This week}
    - {label: Songs liked, value: "1,062", meta: "+18 this month"}
    - {label: Playlists, value: "27", meta: "5 are shared"}
    - {label: Saved offline, value: "6.8 GB", meta: "912 songs"}
  charts:
    - {title: Minutes played, media: chart, meta: Last 30 days}
    - {title: Plays by week, media: bars, meta: This quarter}
    - {title: Listening hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: On repeat
      rows:
        - [Salt and Cedar, "3:54"]
        - [Northbound, "4:21"]
        - [Glasshouse, "2:58"]
        - [Amber Hours, "5:07"]
        - [Open Water, "3:36"]
        - [Small Fires, "4:02"]
        - [Blue Static, "3:15"]
    - title: Your playlists
      rows:
        - [Deep work, "84 songs"]
        - [Sunday kitchen, "46 songs"]
        - [Long run, "62 songs"]
        - [Rainy days, "38 songs"]
        - [Road trip, "117 songs"]
        - [Dinner party, "53 songs"]
        - [Wind down, "29 songs"]
    - title: Genres
      rows:
        - [Ambient, "28%"]
        - [Jazz, "21%"]
        - [Indie folk, "16%"]
        - [Electronic, "14%"]
        - [Classical, "10%"]
        - [Soul, "7%"]
        - [Hip hop, "4%"]
    - title: New albums
      rows:
        - [Field Recordings, "11 songs"]
        - [After the Thaw, "9 songs"]
        - [Neon Orchard, "12 songs"]
        - [Quiet Machines, "8 songs"]
        - [Harbour Sessions, "14 songs"]
        - [Second Summer, "10 songs"]
        - [Tin Roof Choir, "13 songs"]
    - title: Episodes
      rows:
        - [How bridges stand, "42 min"]
        - [A history of tea, "35 min"]
        - [The sleeping brain, "51 min"]
        - [Maps that lied, "28 min"]
        - [Bread at home, "33 min"]
        - [Deep sea sounds, "47 min"]
        - [Why clocks agree, "39 min"]
    - title: Speakers
      rows:
        - [Living room, Playing]
        - [Kitchen, Idle]
        - [Study, Idle]
        - [Bedroom, Asleep]
        - [Garden, Offline]
        - [Headphones, "82%"]
        - [Car, Away]

ops:
  name: Stackwatch
  icon: activity
  search: Search servers
  action: New monitor
  nav:
    - {label: Overview, icon: home}
    - {label: Hosts, icon: server}
    - {label: Services, icon: layers}
    - {label: Incidents, icon: alert, count: 4}
    - {label: Logs, icon: terminal}
    - {label: Databases, icon: database}
    - {label: Costs, icon: card}
    - {label: Settings, icon: settings}
  stats:
    - {label: Uptime, value: "99.98%", meta: Last 30 days}
    - {label: Hosts up, value: "142", meta: "2 in maintenance"}
    - {label: Response time, value: "118 ms", meta: "95th percentile"}
    - {label: Cloud spend, value: "$38,600", meta: "4% under budget"}
  charts:
    - {title: Requests a second, media: chart, meta: Last 24 hours}
    - {title: Errors by day, media: bars, meta: Last 2 weeks}
    - {title: CPU by host, media: heatmap, meta: Last 6 hours}
  lists:
    - title: Service latency
      rows:
        - [api-gateway, "42 ms"]
        - [auth, "18 ms"]
        - [checkout, "131 ms"]
        - [catalogue, "64 ms"]
        - [search, "88 ms"]
        - [mailer, "210 ms"]
        - [image-proxy, "37 ms"]
    - title: Busiest hosts
      rows:
        - [web-07, "84%"]
        - [db-primary, "78%"]
        - [queue-02, "71%"]
        - [web-03, "69%"]
        - [search-01, "66%"]
        - [batch-11, "61%"]
        - [edge-04, "55%"]
    - title: Recent changes
      rows:
        - [auth scaled to 8, "12 min"]
        - [TLS certificate issued, "48 min"]
        - [checkout 4.12 shipped, "2 h"]
        - [Disk added to db-02, "4 h"]
        - [DNS record updated, "6 h"]
        - [Kernel patched, "1 day"]
        - [Old images pruned, "2 days"]
    - title: Regions
      rows:
        - [Virginia, "48 hosts"]
        - [Oregon, "26 hosts"]
        - [Frankfurt, "31 hosts"]
        - [Dublin, "14 hosts"]
        - [Singapore, "11 hosts"]
        - [Sydney, "7 hosts"]
        - [São Paulo, "5 hosts"]
    - title: Scheduled jobs
      rows:
        - [Rotate logs, "00:00"]
        - [Dump databases, "01:30"]
        - [Rebuild the index, "02:15"]
        - [Renew certificates, "03:00"]
        - [Sync the warehouse, "04:00"]
        - [Send usage mail, "07:00"]
        - [Check quotas, "12:00"]
    - title: Objectives
      rows:
        - [Sign-in success, "99.97%"]
        - [Checkout success, "99.92%"]
        - [Search under 300 ms, "99.4%"]
        - [Mail within a minute, "99.8%"]
        - [API availability, "99.99%"]
        - [Fresh dashboards, "98.9%"]
        - [Webhook delivery, "99.7%"]

people:
  name: Teamroll
  icon: users
  search: Search people
  action: Add employee
  nav:
    - {label: Home, icon: home}
    - {label: Directory, icon: users}
    - {label: Hiring, icon: search, count: 9}
    - {label: Time off, icon: calendar, count: 5}
    - {label: Payroll, icon: card}
    - {label: Reviews, icon: star}
    - {label: Policies, icon: book}
    - {label: Settings, icon: settings}
  stats:
    - {label: Headcount, value: "412", meta: "+14 this quarter"}
    - {label: Vacancies, value: "19", meta: "9 at interview"}
    - {label: Away today, value: "23", meta: "4 on parental leave"}
    - {label: Retention, value: "93%", meta: Last 12 months}
  charts:
    - {title: Headcount trend, media: chart, meta: Last 12 months}
    - {title: Hires by month, media: bars, meta: This year}
    - {title: Office attendance, media: heatmap, meta: Last 4 weeks}
  lists:
    - title: Departments
      rows:
        - [Engineering, "138"]
        - [Sales, "64"]
        - [Support, "52"]
        - [Operations, "49"]
        - [Product, "44"]
        - [Marketing, "37"]
        - [Finance, "28"]
    - title: Vacancies
      rows:
        - [Backend engineer, "46 CVs"]
        - [Account manager, "31 CVs"]
        - [Product designer, "58 CVs"]
        - [Payroll specialist, "12 CVs"]
        - [Support lead, "24 CVs"]
        - [Data analyst, "67 CVs"]
        - [Office coordinator, "39 CVs"]
    - title: Locations
      rows:
        - [Lisbon, "124"]
        - [Toronto, "86"]
        - [Berlin, "58"]
        - [Singapore, "33"]
        - [Austin, "27"]
        - [Nairobi, "18"]
        - [Remote, "66"]
    - title: Key dates
      rows:
        - [Timesheets due, "20 Jun"]
        - [Pay day, "27 Jun"]
        - [Mid-year reviews, "1 Jul"]
        - [Summer party, "11 Jul"]
        - [Benefits window, "21 Jul"]
        - [Pulse survey, "4 Aug"]
        - [Graduate intake, "1 Sep"]
    - title: Training done
      rows:
        - [Code of conduct, "98%"]
        - [Data protection, "94%"]
        - [Fire safety, "91%"]
        - [Secure working, "89%"]
        - [Inclusive hiring, "76%"]
        - [First aid, "42%"]
        - [Leading a team, "63%"]
    - title: Leave requests
      rows:
        - [Holiday, "31"]
        - [Sick leave, "6"]
        - [Parental leave, "4"]
        - [Study leave, "3"]
        - [Volunteering, "5"]
        - [Moving house, "2"]
        - [Sabbatical, "1"]

photos:
  name: Lumenroll
  icon: camera
  search: Search photos
  action: Import
  nav:
    - {label: Library, icon: image}
    - {label: Albums, icon: folder}
    - {label: Favourites, icon: heart}
    - {label: Places, icon: map-pin}
    - {label: Shared, icon: users, count: 3}
    - {label: Videos, icon: video}
    - {label: Imports, icon: download}
    - {label: Settings, icon: settings}
  stats:
    - {label: Pictures, value: "24,806", meta: "+412 this month"}
    - {label: Albums, value: "68", meta: "11 are shared"}
    - {label: Space used, value: "186 GB", meta: of 500 GB}
    - {label: Backed up, value: "100%", meta: "8 minutes ago"}
  charts:
    - {title: Library growth, media: chart, meta: Last 12 months}
    - {title: Shots by month, media: bars, meta: This year}
    - {title: Time of day, media: heatmap, meta: Last 90 days}
  lists:
    - title: Albums
      rows:
        - [Lakes and forests, "312"]
        - [City at night, "148"]
        - [Garden through a year, "526"]
        - [Market days, "94"]
        - [Winter cabin, "203"]
        - [Street portraits, "177"]
        - [Birds of the estuary, "261"]
    - title: Places
      rows:
        - [Lisbon, "1,204"]
        - [Lofoten, "986"]
        - [Kyoto, "871"]
        - [Dolomites, "742"]
        - [Marrakesh, "518"]
        - [Cornwall, "466"]
        - [Patagonia, "390"]
    - title: Lenses
      rows:
        - ["35 mm f/1.8", "34%"]
        - ["24-70 mm f/2.8", "26%"]
        - ["85 mm f/1.8", "14%"]
        - ["Phone, wide", "11%"]
        - ["70-200 mm f/4", "8%"]
        - ["16 mm f/2.8", "5%"]
        - ["100 mm macro", "2%"]
    - title: Recent imports
      rows:
        - [Memory stick A, "214 files"]
        - [Phone, "58 files"]
        - [Drone, "36 files"]
        - [Scanned negatives, "72 files"]
        - [Memory stick B, "167 files"]
        - [Shared by the club, "41 files"]
        - [Studio tether, "129 files"]
    - title: Keywords
      rows:
        - [Landscape, "6,410"]
        - [Travel, "5,288"]
        - [Architecture, "2,904"]
        - [Wildlife, "1,876"]
        - [Food, "1,132"]
        - [Black and white, "964"]
        - [Long exposure, "318"]
    - title: Presets
      rows:
        - [Clean daylight, "842 uses"]
        - [Warm film, "617 uses"]
        - [Soft matte, "433 uses"]
        - [Deep shadows, "296 uses"]
        - [Cool morning, "214 uses"]
        - [Silver, "188 uses"]
        - [Vivid, "102 uses"]

projects:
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

security:
  name: Keyhaven
  icon: shield
  search: Search the audit log
  action: New policy
  nav:
    - {label: Posture, icon: shield}
    - {label: Identities, icon: users}
    - {label: Secrets, icon: key}
    - {label: Devices, icon: server}
    - {label: Findings, icon: alert, count: 11}
    - {label: Audit log, icon: list}
    - {label: Compliance, icon: check}
    - {label: Settings, icon: settings}
  stats:
    - {label: Posture score, value: "86", meta: "+4 this month"}
    - {label: Two-step sign-in, value: "98%", meta: "8 accounts to go"}
    - {label: Blocked today, value: "1,942", meta: From 61 addresses}
    - {label: Patched devices, value: "94%", meta: Within 14 days}
  charts:
    - {title: Sign-in attempts, media: chart, meta: Last 30 days}
    - {title: Findings by week, media: bars, meta: This quarter}
    - {title: Blocked by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Audit log
      rows:
        - [Role changed, "4 min"]
        - [Secret rotated, "22 min"]
        - [Device enrolled, "1 h"]
        - [Policy published, "2 h"]
        - [Session ended, "3 h"]
        - [Group created, "5 h"]
        - [Domain verified, "1 day"]
    - title: Findings
      rows:
        - [Unused admin roles, "6"]
        - [Weak TLS settings, "2"]
        - [Unpatched laptops, "24"]
        - [Old dependencies, "17"]
        - [Shared accounts, "3"]
        - [Missing log sources, "1"]
        - [Wide firewall rules, "4"]
    - title: Controls passing
      rows:
        - [Access control, "96%"]
        - [Encryption, "100%"]
        - [Logging, "92%"]
        - [Backups, "100%"]
        - [Supplier checks, "81%"]
        - [Incident response, "94%"]
        - [Staff training, "89%"]
    - title: Certificates
      rows:
        - [www.example.com, "74 days"]
        - [api.example.com, "61 days"]
        - [mail.example.com, "48 days"]
        - [vpn.example.com, "33 days"]
        - [cdn.example.com, "27 days"]
        - [sso.example.com, "19 days"]
        - [git.example.com, "12 days"]
    - title: Sign-in methods
      rows:
        - [Passkey, "44%"]
        - [Authenticator app, "31%"]
        - [Hardware key, "12%"]
        - [Push prompt, "8%"]
        - [Text message, "2%"]
        - [Password only, "2%"]
        - [Recovery code, "1%"]
    - title: Access reviews
      rows:
        - [Finance systems, "20 Jun"]
        - [Production databases, "24 Jun"]
        - [Source code, "30 Jun"]
        - [Customer records, "7 Jul"]
        - [Office doors, "14 Jul"]
        - [Contractors, "21 Jul"]
        - [Cloud consoles, "28 Jul"]

support:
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

workspace:
  name: Commonroom
  icon: grid
  search: Search everything
  action: New item
  nav:
    - {label: Home, icon: home}
    - {label: Updates, icon: bell, count: 6}
    - {label: Messages, icon: message, count: 2}
    - {label: Schedule, icon: calendar}
    - {label: Documents, icon: file-text}
    - {label: Teams, icon: users}
    - {label: Apps, icon: grid}
    - {label: Settings, icon: settings}
  stats:
    - {label: Members active, value: "286", meta: of 412 today}
    - {label: To-dos due, value: "9", meta: "3 before noon"}
    - {label: Meetings, value: "5", meta: "Next at 10:30"}
    - {label: Requests waiting, value: "4", meta: Oldest is 2 days}
  charts:
    - {title: Team activity, media: chart, meta: Last 30 days}
    - {title: Posts by week, media: bars, meta: This quarter}
    - {title: Meeting hours, media: heatmap, meta: Last 4 weeks}
  lists:
    - title: Announcements
      rows:
        - [All-hands on Friday, "1 h"]
        - [New expense limits, "4 h"]
        - [Bike shed is finished, "1 day"]
        - ["Welcome, June joiners", "2 days"]
        - [Network upgrade, "3 days"]
        - [Survey results are in, "4 days"]
        - [Summer hours, "6 days"]
    - title: My day
      rows:
        - [Stand-up, "09:30"]
        - [Planning, "10:30"]
        - [Customer call, "11:30"]
        - [Lunch and learn, "12:30"]
        - [Focus time, "14:00"]
        - [One-to-one, "16:00"]
        - [Wrap-up, "17:15"]
    - title: Channels
      rows:
        - ["#general", "12 new"]
        - ["#product", "8 new"]
        - ["#design", "5 new"]
        - ["#customers", "21 new"]
        - ["#releases", "3 new"]
        - ["#office", "2 new"]
        - ["#random", "34 new"]
    - title: To-dos
      rows:
        - [Sign the travel form, Today]
        - [Read the launch plan, Today]
        - [Book a desk, Tomorrow]
        - [Submit receipts, "20 Jun"]
        - [Give peer feedback, "24 Jun"]
        - [Renew my badge, "27 Jun"]
        - [Set next goals, "1 Jul"]
    - title: Meeting rooms
      rows:
        - [Atrium, Free]
        - [Library, Until 11]
        - [Greenhouse, Free]
        - [Workshop, Until 12]
        - [Loft, Until 15]
        - [Booth 1, Free]
        - [Booth 2, Until 10]
    - title: Popular pages
      rows:
        - [Company goals, "642"]
        - [Holiday planner, "518"]
        - [Who does what, "466"]
        - [IT help, "391"]
        - [Canteen menu, "374"]
        - [Brand guide, "208"]
        - [Floor plans, "142"]
