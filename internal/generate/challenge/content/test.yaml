# The domains of the test split, which shares no name with the training split. domain.go describes the keys.
people: [Ingrid Solberg, Kofi Mensah, Lucia Ferraro, Yusuf Demir, Nora Quinn, Arjun Rao, Beatriz Lima, Henrik Dahl, Salma Idris, Victor Huang, Wanda Kowal, Theo Laurent, Imani Brooks, Pavel Sokol, Rosa Medina, Kenji Mori]
domains:
  - app: music
    form: list
    titles: [Evening mix, Studio library, Station playlist]
    noun: track
    heading: Track
    icon: music
    names: >-
      Paper {Moons|Boats|Crowns}, {Northern|Southern} Static, Slow {Tide|Train|Thunder}, {Golden|Violet|Silver} Hours, Glass {Garden|Harbour},
      Last {Ferry|Tram} Home, {Electric|Velvet} Orchard, Salt and {Smoke|Honey}, {Quiet|Restless} Engines, Letters to {June|Juno},
      {Winter|Summer} Radio, Borrowed {Light|Weather}, {Open|Hollow} Roads, Half {Awake|Asleep|a Mile}, Kite {Season|Strings},
      {Copper|Marble} Skies, After the {Flood|Fair}, Little {Comets|Compass}, {Midnight|Morning} Laundry, Lantern {Song|Street}, {Wild|Idle} Satellites
    buttons: [Add tracks, Shuffle, Cast]
    menu:
      - [play, Play next]
      - [list, Library, Add to another playlist]
      - [cloud, Storage, Check file integrity]
      - [share, Share, Copy track link, Send to a friend]
    remove: {item: Remove, do: remove @}
    fields:
      - name: Artist
        line: By %
        is: by %
        options: [The Low Pines, Mara Voss, Okto Club, Juniper Lane, Sable Coast, Ivo and Wren]
      - name: Mood
        under: Library > Set mood
        is: tagged %
        do: set the mood of @ to % | tag @ as %
        same: give @ the same mood as %
        options:
          - {text: Focus, wish: tag @ as music to concentrate to}
          - {text: Party, wish: tag @ as music for a celebration}
          - {text: Sleep, wish: tag @ as music for bedtime}
          - {text: Workout, wish: tag @ as music for the gym}
      - name: Copy
        flag: true
        under: Storage
        options:
          - {text: Streamed, item: Remove download, is: not downloaded, do: remove the download of @, wish: stop storing @ on this device but keep ~ in the list}
          - {text: Downloaded, item: Download, adj: '%', do: download @, wish: make sure I can play @ with no connection}
    measures:
      - {name: Added, date: true, line: Added %, most: most recently added, least: least recently added, over: was added after %, below: was added before %}
      - {name: Plays, format: '%', line: '% plays', range: [3, 860], most: most played, least: least played, over: with more than % plays, below: with fewer than % plays}
    gates:
      - {blocks: [Remove], until: Streamed, reason: Remove its download first}
      - {blocks: [Mood], until: Downloaded, reason: Download it first}
    ties: [{blocks: [Downloaded], until: Streamed, reason: No space. Remove the download of % first}]
    bars: [The label does not allow this, Only the station owner can do this]

  - app: security
    titles: [Access keys, API credentials, Key vault]
    noun: key
    heading: Key
    names: >-
      deploy-{prod|stage|dev}, backup-{nightly|offsite}, ci-{runner|publisher|scanner}, partner-{acme|apex}, mobile-{beta|store},
      warehouse-{etl|bi}, terraform-{plan|apply}, grafana-{cloud|local}, payroll-{bank|tax}, sso-{bridge|sync}, crm-{push|pull},
      kiosk-{lobby|cafe|depot}, chatbot-{live|sandbox}, dns-{primary|standby}, vpn-{london|lagos|lima}, sms-{alerts|codes},
      cdn-{purge|upload}, pentest-{spring|autumn}, helpdesk-{bot|widget}, archive-{cold|warm}, wiki-{search|embed}
    buttons: [Create key, Policies, Export list]
    menu:
      - [copy, Copy key ID]
      - [key, Credential, Rotate secret, Extend by a year]
      - [shield, Permissions, Restrict by IP address]
      - [user, Ownership, Ask for a review]
    remove: {item: Revoke, do: revoke @, prompt: 'Revoke this key? It can never be used again.'}
    fields:
      - name: Custodian
        people: true
        under: Ownership > Custodian
        is: held by %
        do: make % the custodian of @
        wish: make % the person who answers for @ | put @ in the care of %
        same: give @ the same custodian as %
      - name: Scope
        under: Permissions > Scope
        is: with % scope
        do: set the scope of @ to %
        same: give @ the same scope as %
        options:
          - {text: Read, wish: let @ look at data but never alter it}
          - {text: Write, wish: let @ alter data but not manage the account}
          - {text: Admin, wish: give @ full control of the account}
      - name: Status
        flag: true
        under: Credential
        adj: '%'
        options:
          - {text: Suspended, item: Suspend, do: suspend @, wish: stop @ from working for now in a way that we can undo}
          - {text: Active, item: Reactivate, do: reactivate @, wish: get @ working again}
    measures:
      - {name: Issued, date: true, most: newest, least: oldest, over: was issued after %, below: was issued before %}
      - {name: Total calls, format: '%', range: [12, 8800], most: with the most calls, least: with the fewest calls, over: with more than % calls, below: with fewer than % calls}
    gates: [{blocks: [Revoke, Scope], until: Suspended, reason: Suspend it first}]
    ties:
      - {blocks: [Suspended], until: Suspended, reason: It signs %. Suspend that first}
      - {blocks: [Active], until: Active, reason: Signed by %. Reactivate that first}
    bars: [An inquiry rules this out, Only head office can do this]

  - app: logistics
    titles: [Outbound loads, Dispatch list, Booked freight]
    noun: shipment
    heading: Shipment
    names: 'FW-7##{16|61}, FW-7##{09|90}, FW-7##{27|72}, FW-7##{45|54}, FW-7##{36|63}, FW-7##{58|85}'
    buttons: [Book shipment, Import, Rate cards]
    menu:
      - [copy, Copy tracking number]
      - [truck, Routing, Ask for a new quote]
      - [box, Handling, Mark as fragile, Add insurance]
      - [printer, Paperwork, Print waybill, Print customs form]
    remove: {item: Cancel booking, do: cancel the booking for @, prompt: 'Cancel this booking with the carrier?', cancel: Keep it}
    fields:
      - name: Destination
        is: bound for % | going to %
        options: [Rotterdam, Gdansk, Valencia, Genoa, Hamburg, Marseille, Antwerp]
      - name: Mode
        under: Routing > Send by
        is: travelling by %
        do: switch @ to % | set the mode of @ to %
        same: give @ the same mode as %
        options:
          - {text: Air, is: travelling by air, wish: have @ flown | get @ onto a plane}
          - {text: Sea, is: travelling by sea, wish: get @ onto a container ship}
          - {text: Rail, is: travelling by rail, wish: get @ onto a freight train}
          - {text: Road, is: travelling by road, wish: get @ onto a lorry}
      - name: Status
        flag: true
        under: Handling
        options:
          - {text: On hold, item: Put on hold, is: on hold, do: put @ on hold, wish: keep @ from leaving the depot for now}
          - {text: Released, item: Release, adj: '%', do: release @, wish: let @ leave the depot after all}
    measures:
      - {name: Pickup, date: true, most: with the latest pickup, least: with the earliest pickup, over: with a pickup after %, below: with a pickup before %}
      - {name: Weight, format: '% kg', range: [60, 7400], most: heaviest, least: lightest, over: heavier than %, below: lighter than %}
    gates: [{blocks: [Cancel booking, Mode], until: On hold, reason: Put it on hold first}]
    ties:
      - {blocks: [Released], until: Released, reason: Loaded behind %. Release that first}
      - {blocks: [On hold], until: On hold, reason: Paired with %. Put that on hold first}
    bars: [Customs does not allow this, Only the customer can do this]

  - app: learning
    form: grid
    titles: [Course catalogue, Staff academy, Evening classes]
    noun: course
    heading: Course
    media: photo
    names: >-
      {Spanish|French|German} for work, Statistics {I|II|III}, {Persuasive|Impromptu} speaking, {Python|SQL|Excel} in a week, {Creative|Technical} writing,
      {Health|Labour} economics, {Portrait|Street} sketching, {Time|Risk} management, {Organic|Physical} chemistry, {Modern|Ancient} history,
      {Music|Number} theory, {Matrix|Abstract} algebra, {Contract|Patent} law, {Marine|Cell} biology, Coaching {teams|peers},
      {Food|Lab} safety, {Web|Print} typography, {Film|Sound} editing, {Urban|Garden} planning, {Moral|Political} philosophy, {Cost|Tax} accounting
    buttons: [New course, Import, Term dates]
    menu:
      - [copy, Duplicate]
      - [users, Enrolment, Email the class, Export the register]
      - [book, Curriculum, Add a lesson, Add a quiz]
      - [share, Promote, Copy invitation link, Make a poster]
    remove: {item: Retire, do: retire @, prompt: 'Retire this course and take it off the list?'}
    fields:
      - {name: Tutor, people: true, line: With %, is: taught by %}
      - name: Level
        under: Curriculum > Level
        adj: '%'
        do: set the level of @ to %
        same: give @ the same level as %
        options:
          - {text: Beginner, wish: pitch @ at people who are new to the subject}
          - {text: Intermediate, wish: pitch @ midway between novices and experts}
          - {text: Advanced, wish: pitch @ at people who already know the subject very well}
      - name: Sign-up
        flag: true
        under: Enrolment
        options:
          - {text: Closed, item: Close sign-up, is: not open for sign-up, do: close sign-up for @, wish: stop any more students from joining @}
          - {text: Open, item: Open sign-up, is: open for sign-up, do: open sign-up for @, wish: let new students join @}
    measures:
      - {name: Starts, date: true, line: Starts %, most: with the latest start date, least: with the earliest start date, over: with a start date after %, below: with a start date before %}
      - {name: Learners, format: '%', line: '% learners', range: [6, 180], most: with the most learners, least: with the fewest learners, over: with more than % learners, below: with fewer than % learners}
    gates: [{blocks: [Retire, Level], until: Closed, reason: Close its sign-up first}]
    ties:
      - {blocks: [Open], until: Closed, reason: Its room is taken. Close sign-up for % first}
      - {blocks: [Retire], until: Closed, reason: '% requires it. Close sign-up there first'}
    bars: [The exam board does not allow this, Only the partner college can do this]

  - app: people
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
        under: Move to stage
        is: at the % stage | in the % column
        do: move @ to %
        same: move @ to the same stage as %
        options:
          - {text: Screening, wish: send @ back to the very first step of the process}
          - {text: Interview, wish: put @ with the people whom we will meet and question}
          - {text: Offer, wish: put @ with the people whom we have decided to hire}
      - name: Role
        under: Hiring team > Consider for
        is: up for the % role
        do: consider @ for the % role
        same: consider @ for the same role as %
        options:
          - {text: Sales, wish: consider @ for the job of winning new customers instead}
          - {text: Design, wish: consider @ for the job of shaping how the product looks instead}
          - {text: Accounts, wish: consider @ for the job of keeping our books instead}
          - {text: Security, wish: consider @ for the job of fending off attackers instead}
      - name: Checks
        flag: true
        under: Compliance
        adj: '%'
        options:
          - {text: Unvetted, item: Clear vetting, do: clear the vetting of @, wish: record that the background check on @ no longer counts}
          - {text: Vetted, item: Mark as vetted, do: mark @ as vetted, wish: record that the background check on @ came back fine}
    measures:
      - {name: Applied, date: true, line: Applied %, most: with the latest application date, least: with the earliest application date, over: with an application date after %, below: with an application date before %}
      - {name: Score, format: '%', line: Score %, range: [35, 98], most: highest-scoring, least: lowest-scoring, over: with a score above %, below: with a score below %}
    gates: [{blocks: [Offer, Interview], until: Vetted, reason: Mark them as vetted first}]
    ties:
      - {blocks: [Interview], until: Screening, reason: No slot is free. Move % to Screening first}
      - {blocks: [Role], until: Vetted, reason: Applied jointly with %. Mark them as vetted first}
    bars: [Only their agency can do this, They did not consent to this]

  - app: workspace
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
        under: Venue > Change room
        is: in the % room
        do: move @ to the % room
        wish: have @ take place in % instead
        same: move @ to the same room as %
        options: [Atlas, Baltic, Cascade, Denali, Everest]
      - name: Catering
        under: Services > Catering
        is: with % catering
        do: set the catering for @ to %
        same: give @ the same catering as %
        options:
          - {text: Coffee, wish: order hot drinks and no food for @}
          - {text: Snacks, wish: have only crisps and biscuits served at @}
          - {text: Buffet, wish: have a full self-service meal laid on for @}
      - name: Status
        flag: true
        under: Booking
        adj: '%'
        options:
          - {text: Tentative, item: Make tentative, do: make @ tentative, wish: show that we are no longer sure of going ahead with @}
          - {text: Confirmed, item: Confirm, do: confirm @, wish: show that we are definitely going ahead with @}
    measures:
      - {name: Date, date: true, most: latest, least: earliest, over: scheduled after %, below: scheduled before %}
      - {name: Guests, format: '%', range: [4, 90], most: with the most guests, least: with the fewest guests, over: with more than % guests, below: with fewer than % guests}
    gates: [{blocks: [Delete, Room], until: Tentative, reason: Make it tentative first}]
    ties:
      - {blocks: [Confirmed], until: Tentative, reason: It has the same host as %. Make that tentative first}
      - {blocks: [Buffet], until: Confirmed, reason: It shares an order with %. Confirm that first}
    bars: [Only the landlord can do this, Only the organiser can do this]
