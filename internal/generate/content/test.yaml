# The domains of the test split. domain.go describes the fields.
- app: music
  keywords: [track, song, album]
  icon: music
  media: photo
  titles: [Evening mix, Up next, Studio bounces]
  names: [Paper Lanterns, Paper Satellites, Slow Tide, Low Tide, Night Ferry, Night Freight, Glass Garden, Glass Harbor, Winter Radio, Winter Ratio, First Light, Last Light]
  folders: [Side one, Side two, Bonus disc]
  meta: "#:3#"
  details: ["### plays", "1## beats a minute", "Added # weeks ago"]
  badges: [Lossless, Live, Remaster]
  columns: [[Track], [Length, "#:3#"], [Plays, "###"], [Tempo, "1##"]]
  actions:
    - [Playback, Play now, Play next, Play last, Start radio]
    - [Go to, Go to album, Go to artist, View lyrics, View credits]
    - [Collect, Add to favorites, Add to playlist, Add to queue, Download track]
    - [Share, Copy track link, Copy album link, Copy embed code, Send to a friend]
    - [Metadata, Edit tags, Edit artwork, Search for artwork, Refresh metadata]
  nested: [[Convert to], [FLAC, AAC, Opus], [Mono, Stereo, Surround]]
  checks: [Sound, Fade in, Fade out, Normalize volume, Trim silence, Skip in shuffle, Remember position]
  radios: [[Equalizer, Flat, Acoustic, Bass boost, Vocal], [Repeat, Never, Once, Always]]
  confirms: [[Remove track, "It leaves all your playlists.", Remove], [Remove download, "It will stream instead.", Remove], [Reset play count, "The count goes to zero.", Reset]]
  chips: [Ambient, Instrumental, Recently added, Downloaded]
  buttons: [Shuffle, New playlist]
  switches: [Gapless playback, Autoplay, Private session]
  sliders: [Volume, Crossfade]
  stats: [[Listening time, "## h"], [Saved albums, "###"], [Followers, "##"]]
  notes: [Playing on the living room speaker., Downloads pause on mobile data.]

- app: security
  keywords: [key, token, secret]
  icon: key
  media: chart
  titles: [Service credentials, Keys due for rotation, Access tokens]
  names: [deploy-key-prod, deploy-key-test, ci-read-token, ci-write-token, webhook-secret-a, webhook-secret-b, backup-signer, bundle-signer, vpn-cert-2024, vpn-cert-2025, partner-api-eu, partner-api-uk]
  folders: [Platform vault, Payments vault, Vendor vault]
  meta: "## days left"
  details: ["Last used ## minutes ago", "# scopes granted", "Fingerprint #f:#a:#c"]
  badges: [Active, Expiring, Restricted]
  columns: [[Credential], [Scopes, "#"], [Calls, "#,###"], [Age, "## d"]]
  actions:
    - [Copy, Copy key ID, Copy public key, Copy fingerprint, Copy secret path]
    - [Lifetime, Rotate now, Schedule rotation, Extend expiry, Suspend]
    - [Audit, View usage, View denied calls, Download audit trail, Flag as exposed]
    - [Permissions, Edit scopes, Edit allowed networks, Add owner, Request approval]
    - [Secret value, Reveal value, Hide value, Verify signature, Download certificate]
  nested: [[Grant to], [Developers, Auditors, Contractors], [For an hour, For a day, For a week]]
  checks: [Scopes, Read data, Write data, Read users, Write users, Read billing, Manage hooks]
  radios: [[Rotate every, 30 days, 60 days, 90 days], [Sensitivity, Public, Internal, Confidential, Secret]]
  confirms: [[Revoke key, "Its clients fail at once.", Revoke], [Revoke sessions, "Its clients must sign in again.", Revoke], [Regenerate secret, "The old value stops working.", Regenerate]]
  chips: [Machine owned, Unused, RSA, High risk]
  buttons: [Create key, Scan]
  switches: [Require two factors, Alert on new network, Mask values]
  sliders: [Session length, Risk threshold]
  stats: [[Blocked calls, "##"], [Rotated on time, "9#%"], [Open findings, "#"]]
  notes: [The quarterly access review is under way., Every reveal is written to the audit trail.]

- app: logistics
  keywords: [shipment, load, parcel]
  icon: truck
  media: bars
  titles: [Outbound loads, Dock schedule, Loads in transit]
  names: [Oslo to Bergen, Bergen to Oslo, Lyon to Turin, Turin to Lyon, Porto to Vigo, Vigo to Porto, Graz to Linz, Linz to Graz, Ghent to Lille, Lille to Ghent, Cork to Galway, Galway to Cork]
  folders: [Morning wave, Midday wave, Night wave]
  meta: "1# pallets"
  details: ["Arrives in # hours", "#,### kg on board", "Leaves from dock #"]
  badges: [On time, Delayed, Loading]
  columns: [[Route], [Pallets, "1#"], [Weight, "#.# t"], [Cost, "€###"]]
  actions:
    - [Paperwork, Print label, Print return label, Print manifest, Download customs form]
    - [Tracking, Show on map, Copy tracking link, Copy tracking number, View scan history]
    - [Timing, Reschedule pickup, Reschedule delivery, Pause dispatch, Resume dispatch]
    - [Load, Split load, Merge loads, Add pallet, Report damage]
    - [Contact, Message driver, Message depot, Email recipient, Assign carrier]
  nested: [[Reroute via], [North hub, Central hub, South hub], [By road, By rail, By air]]
  checks: [Handling, Fragile, Keep chilled, Keep frozen, Keep upright, Signature needed, Tail lift needed]
  radios: [[Service, Economy, Standard, Express, Same day], [Insurance, Basic, Extended, Full value]]
  confirms: [[Recall load, "The driver turns back.", Recall], [Release dock, "The slot goes to the next load.", Release], [Void labels, "They will no longer scan.", Void]]
  chips: [Today, Cross-border, Full truck, Own fleet]
  buttons: [Book load, Optimize]
  switches: [Live traffic, Avoid tolls, Text recipients]
  sliders: [Fill target, Delay tolerance]
  stats: [[Punctuality, "9#%"], [On the road, "##"], [Fuel used, "#,### L"]]
  notes: [Snow is slowing traffic on mountain roads., Arrival times update every five minutes.]

- app: learning
  keywords: [lesson, course, quiz]
  icon: book
  media: photo
  titles: [Autumn term, Course outline, Lessons to prepare]
  names: [Linear equations, Linear functions, Plant cells, Animal cells, Ancient Greece, Ancient Egypt, Sound waves, Light waves, Past tense, Future tense, Acids and bases, Atoms and bonds]
  folders: [First unit, Second unit, Revision unit]
  meta: "#5 min"
  details: ["2# learners enrolled", "# exercises", "Average mark 7#%"]
  badges: [Graded, Optional, Scheduled]
  columns: [[Lesson], [Enrolled, "2#"], [Mean mark, "7#%"], [Late, "#"]]
  actions:
    - [Add, Add quiz, Add practice quiz, Add video, Add reading]
    - [Marks, Open gradebook, Export marks, Upload marks, Publish marks]
    - [Deadlines, Extend deadline, Edit opening date, Send reminder, Add to calendar]
    - [Class, Message class, Message late learners, Copy join link, Take attendance]
    - [Material, Preview as learner, Preview as guest, Print handout, Duplicate lesson]
  nested: [[Assign to], [Year 7, Year 8, Year 9], [Whole class, Support group, Extension group]]
  checks: [Quiz rules, Shuffle questions, Shuffle answers, Allow retries, Allow late work, Show hints, Show solutions]
  radios: [[Level, Beginner, Intermediate, Advanced], [Marking, Points, Percent, Letters, Pass or fail]]
  confirms: [[Delete lesson, "Submitted work is deleted too.", Delete], [Reset attempts, "Everyone starts again.", Reset], [Withdraw marks, "Learners no longer see them.", Withdraw]]
  chips: [Homework, Self-paced, This term, Needs marking]
  buttons: [New lesson, Reorder]
  switches: [Open enrollment, Discussion board, Certificates]
  sliders: [Pass mark, Time limit]
  stats: [[Completion, "8#%"], [To mark, "##"], [Active learners, "1##"]]
  notes: [Reports are due at the end of the month., Learners see changes straight away.]

- app: people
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

- app: workspace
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
