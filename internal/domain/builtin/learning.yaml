name: learning

vocabulary:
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

collection:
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
      submenu: Curriculum > Level
      adjective: '%'
      do: set the level of @ to %
      same: give @ the same level as %
      options:
        - {text: Beginner, intent: pitch @ at people who are new to the subject}
        - {text: Intermediate, intent: pitch @ midway between novices and experts}
        - {text: Advanced, intent: pitch @ at people who already know the subject very well}
    - name: Sign-up
      flag: true
      submenu: Enrolment
      options:
        - {text: Closed, item: Close sign-up, is: not open for sign-up, do: close sign-up for @, intent: stop any more students from joining @}
        - {text: Open, item: Open sign-up, is: open for sign-up, do: open sign-up for @, intent: let new students join @}
  measures:
    - {name: Starts, date: true, line: Starts %, most: with the latest start date, least: with the earliest start date, over: with a start date after %, below: with a start date before %}
    - {name: Learners, format: '%', line: '% learners', range: [6, 180], most: with the most learners, least: with the fewest learners, over: with more than % learners, below: with fewer than % learners}
  prerequisites: [{blocks: [Retire, Level], until: Closed, reason: Close its sign-up first}]
  dependencies:
    - {blocks: [Open], until: Closed, reason: Its room is taken. Close sign-up for % first}
    - {blocks: [Retire], until: Closed, reason: '% requires it. Close sign-up there first'}
  refusals: [The exam board does not allow this, Only the partner college can do this]
  folders: [Autumn term, City campus, Distance learning, Summer school]
  checks: [[Quiz rules, Shuffle questions, Allow retries, Allow late work, Show hints, Show solutions, Set a time limit]]
  radios: [[Marking, Points, Percent, Letters, Pass or fail], [Pace, Self-paced, Weekly, Fortnightly, Intensive]]

shell:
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
