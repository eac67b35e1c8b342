name: people

vocabulary:
  keywords: [position, job, role]
  icon: users
  media: bars
  titles: [Open positions, Hiring this quarter, Roles awaiting approval]
  names: [Data analyst, Data architect, Product designer, Product marketer, Payroll lead, Platform lead, Office manager, Account manager, Field engineer, Sales engineer, Senior recruiter, Junior recruiter]
  folders: [Lisbon office, Toronto office, Nairobi office]
  meta: "## applicants"
  details: ["Posted 1# days ago", "# interviews booked", "Reports to level #"]
  badges: [Full time, Remote, Backfill]
  columns: [[Position], [Applied, "1##"], [Screened, "##"], [Offers, "#"]]
  actions:
    - [Advert, Publish internally, Publish externally, Pause advert, Preview advert]
    - [Interviews, Schedule screening, Schedule interview, Edit scorecard, Assign panel]
    - [Applicants, View applicants, Email applicants, Export applicants, Search talent pool]
    - [Referrals, Copy referral link, Copy advert link, Request referrals, Edit referral bonus]
    - [Position, Edit salary band, Request approval, Duplicate position, Add note]
  nested: [[Transfer to], [Engineering, Commercial, Corporate], [This quarter, Next quarter, Next year]]
  checks: [Ask applicants for, Cover letter, Portfolio, References, Work permit, Notice period, Salary range]
  radios: [[Workplace, On site, Hybrid, Anywhere], [Contract, Permanent, Fixed term, Freelance, Internship]]
  confirms: [[Close position, "Nobody else can apply.", Close], [Reject remaining, "Each applicant gets an email.", Reject], [Withdraw offer, "The signing link expires.", Withdraw]]
  chips: [Approved, Urgent, All offices, Graduate]
  buttons: [New position, Filter]
  switches: [Anonymous review, Agency access, Weekly summary]
  sliders: [Match threshold, Panel size]
  stats: [[Time to hire, "3# days"], [Accepted, "8#%"], [Starting soon, "#"]]
  notes: [Headcount plans are due next week., Applications are kept for twelve months.]

collection:
  form: board
  titles: [Hiring pipeline, Graduate intake, Open applications]
  noun: candidate
  heading: Candidate
  icon: user
  pronoun: them
  names: >-
    {Anna|Anya|Anita} Lindqvist, {Ben|Bea} Castellano, Carla {Moreno|Moretti}, {Dev|Dina} Kapoor, Emil {Hansen|Hanson}, {Farah|Farid} Aziz,
    Gwen {Pryce|Pritchard}, {Hugo|Hana} Vasquez, Isla {McKay|McRae}, {Jamal|Jamie} Turner, Kira {Volkov|Vogel}, {Leo|Lea|Leon} Fontaine,
    Maya {Stein|Steiner}, {Nils|Nina} Ekberg, Owen {Doyle|Dolan}, {Paula|Paolo} Greco, Quentin {Roy|Rey}, {Rhea|Rhys} Morgan,
    Sana {Malik|Marek}, {Tariq|Talia} Nasser, Uma {Reddy|Redding}, {Vera|Vito} Marino, Will {Ashby|Ashton}
  buttons: [Add candidate, Job posts, Scorecards]
  menu:
    - [download, Download CV]
    - [move, Move to stage]
    - [mail, Contact, Send a thank-you note, Ask for references]
    - [users, Hiring team, Ask for feedback]
    - [shield, Compliance, Export their data]
  remove: {item: Reject, do: reject @, prompt: 'Reject this candidate and close the application?'}
  fields:
    - name: Stage
      submenu: Move to stage
      is: at the % stage | in the % column
      do: move @ to %
      same: move @ to the same stage as %
      options:
        - {text: Screening, intent: send @ back to the very first step of the process}
        - {text: Interview, intent: put @ with the people whom we will meet and question, unless: Offer}
        - {text: Offer, intent: put @ with the people whom we have decided to hire}
    - name: Role
      submenu: Hiring team > Consider for
      is: up for the % role
      do: consider @ for the % role
      same: consider @ for the same role as %
      options:
        - {text: Sales, intent: consider @ for the job of winning new customers instead}
        - {text: Design, intent: consider @ for the job of shaping how the product looks instead}
        - {text: Accounts, intent: consider @ for the job of keeping our books instead}
        - {text: Security, intent: consider @ for the job of fending off attackers instead}
    - name: Checks
      flag: true
      submenu: Compliance
      adjective: '%'
      options:
        - {text: Unvetted, item: Clear vetting, do: clear the vetting of @, intent: record that the background check on @ no longer counts}
        - {text: Vetted, item: Mark as vetted, do: mark @ as vetted, intent: record that the background check on @ came back fine}
  measures:
    - {name: Applied, date: true, line: Applied %, most: with the latest application date, least: with the earliest application date, over: with an application date after %, below: with an application date before %}
    - {name: Score, format: '%', line: Score %, range: [35, 98], most: highest-scoring, least: lowest-scoring, over: with a score above %, below: with a score below %}
  prerequisites: [{blocks: [Offer, Interview], until: Vetted, reason: Mark them as vetted first}]
  dependencies:
    - {blocks: [Interview], until: Screening, reason: No slot is free. Move % to Screening first}
    - {blocks: [Role], until: Vetted, reason: Applied jointly with %. Mark them as vetted first}
  refusals: [Only their agency can do this, They did not consent to this]
  folders: [Agency leads, Careers fair, Referrals, Website]
  checks: [[Documents received, Cover letter, Portfolio, Work permit, Transcript, Writing sample]]
  radios: [[Workplace, On site, Hybrid, Remote], [Notice period, None, Two weeks, One month, Three months]]

shell:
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
