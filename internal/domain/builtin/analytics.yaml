name: analytics

vocabulary:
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

collection:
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
      submenu: Data > Refresh
      same: give @ the same refresh schedule as %
      options:
        - {text: Hourly, is: refreshed hourly, do: set @ to refresh hourly, intent: have @ updated every sixty minutes}
        - {text: Daily, is: refreshed daily, do: set @ to refresh daily, intent: have @ updated once every morning}
        - {text: Weekly, is: refreshed weekly, do: set @ to refresh weekly, intent: have @ updated every seven days}
        - {text: Monthly, is: refreshed monthly, do: set @ to refresh monthly, intent: have @ updated twelve times a year}
    - name: Trust
      flag: true
      submenu: Governance
      adjective: '%'
      options:
        - {text: Unverified, item: Remove verification, do: remove the verification from @, intent: show that we no longer trust the numbers in @}
        - {text: Verified, item: Verify, do: verify @, intent: show that we have checked the numbers in @ and trust them}
  measures:
    - {name: Created, date: true, line: Created %, most: newest, least: oldest, over: was created after %, below: was created before %}
    - {name: Views, format: '%', line: '% views', range: [14, 4200], most: most viewed, least: least viewed, over: with more than % views, below: with fewer than % views}
  prerequisites: [{blocks: [Delete, Refresh], until: Unverified, reason: Remove its verification first}]
  dependencies:
    - {blocks: [Verified], until: Verified, reason: It reads from %. Verify that first}
    - {blocks: [Hourly], until: Hourly, reason: It reads from %. Make that hourly first}
  refusals: [Only the data team can do this, Only Finance can do this]
  folders: [Board pack, Growth squad, Investor updates, Sales ops]
  checks: [[Display, Legend, Grid lines, Trend line, Goal line, Data labels, Axis titles]]
  radios: [[Date range, Last 7 days, Last 30 days, This quarter, This year], [Chart type, Line, Bar, Area, Table]]

shell:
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
