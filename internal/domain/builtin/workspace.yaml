name: workspace

vocabulary:
  keywords: [meeting, room, event]
  icon: calendar
  media: blocks
  titles: [Room bookings, Meetings this week, Shared calendar]
  names: [Budget review, Budget preview, Team stand-up, Team catch-up, Client lunch, Client launch, Morning workshop, Evening workshop, Board briefing, Press briefing, Fire drill, Fire training]
  folders: [Ground floor, Second floor, Roof terrace]
  meta: "1#:30"
  details: ["Room #0#, 1# seats", "# guests accepted", "Lasts #0 minutes"]
  badges: [Confirmed, Tentative, Recurring]
  columns: [[Meeting], [Room no., "#0#"], [Guests, "1#"], [Length, "#0 min"]]
  actions:
    - [Answer, Accept, Accept tentatively, Decline, Propose new time]
    - [Guests, Invite guests, Email guests, Copy guest list, Print badges]
    - [Room, Search free rooms, Show on map, Request catering, Report a fault]
    - [Call, Join video call, Copy call link, Copy dial-in code, Download recording]
    - [Timing, Extend by 15 minutes, Extend by 30 minutes, Move to tomorrow, Add reminder]
  nested: [[Repeat], [Every day, Every week, Every month], [Three times, Ten times, With no end]]
  checks: [Equipment, Projector, Whiteboard, Speakerphone, Microphone, Hearing loop, Spare chairs]
  radios: [[Show me as, Free, Busy, Away], [Seating, Boardroom, Classroom, Theater, Circle]]
  confirms: [[Delete booking, "Guests are told by email.", Delete], [Delete series, "Every later date goes too.", Delete], [Release room, "Others can book it at once.", Release]]
  chips: [Organized by me, Has video, Step-free, Mornings]
  buttons: [Book a room, Today]
  switches: [Show weekends, Show declined, Auto check-in]
  sliders: [Day length, Buffer time]
  stats: [[Occupancy, "##%"], [Rooms free, "#"], [No-shows, "#"]]
  notes: [The east lift is out of service today., Rooms are released ten minutes after a no-show.]

collection:
  titles: [Room bookings, Upcoming events, Office calendar]
  noun: event
  heading: Event
  names: >-
    {Sales|Design|Finance} stand-up, {Spring|Autumn} town hall, {Budget|Roadmap|Hiring} review, {Yoga|Pilates} class, {Client|Investor} lunch,
    {Chess|Film|Running} club, {Safety|Privacy} briefing, New starter {tour|breakfast}, {Product|Partner} demo, {Quiz|Games} night,
    {Board|Union} meeting, {Writing|Coding} workshop, {Charity|Bake} sale, {Mentor|Alumni} mixer, {Strategy|Planning} day,
    {Press|Analyst} call, {Leaving|Birthday} drinks, {Vendor|Agency} pitch, {Lightning|Guest} talks, {Photo|Video} shoot, {Choir|Band} practice
  buttons: [New event, Floor plan, Visitors]
  menu:
    - [link, Copy invitation]
    - [map-pin, Venue, Report a fault, Request a projector]
    - [calendar, Booking, Repeat weekly]
    - [bell, Services, Order name badges, Book a cleaner]
  remove: {item: Delete, do: delete @, prompt: 'Delete this event and tell its guests?'}
  fields:
    - name: Room
      submenu: Venue > Change room
      is: in the % room
      do: move @ to the % room
      intent: have @ take place in % instead
      same: move @ to the same room as %
      options: [Atlas, Baltic, Cascade, Denali, Everest]
    - name: Catering
      submenu: Services > Catering
      is: with % catering
      do: set the catering for @ to %
      same: give @ the same catering as %
      options:
        - {text: Coffee, intent: order hot drinks and no food for @}
        - {text: Snacks, intent: have only crisps and biscuits served at @}
        - {text: Buffet, intent: have a full self-service meal laid on for @}
    - name: Status
      flag: true
      submenu: Booking
      adjective: '%'
      options:
        - {text: Tentative, item: Make tentative, do: make @ tentative, intent: show that we are no longer sure of going ahead with @}
        - {text: Confirmed, item: Confirm, do: confirm @, intent: show that we are definitely going ahead with @}
  measures:
    - {name: Date, date: true, most: latest, least: earliest, over: scheduled after %, below: scheduled before %}
    - {name: Guests, format: '%', range: [4, 90], most: with the most guests, least: with the fewest guests, over: with more than % guests, below: with fewer than % guests}
  prerequisites: [{blocks: [Delete, Room], until: Tentative, reason: Make it tentative first}]
  dependencies:
    - {blocks: [Confirmed], until: Tentative, reason: It has the same host as %. Make that tentative first}
    - {blocks: [Buffet], until: Confirmed, reason: It shares an order with %. Confirm that first}
  refusals: [Only the landlord can do this, Only the organiser can do this]
  folders: [Clubs, Company-wide, External hire, Team events]
  checks: [[Equipment, Whiteboard, Speakerphone, Microphone, Hearing loop, Spare chairs, Lectern]]
  radios: [[Seating, Boardroom, Classroom, Theatre, Circle], [Set-up time, None, 15 minutes, 30 minutes, 1 hour]]

shell:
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
