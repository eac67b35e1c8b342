name: design

vocabulary:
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

collection:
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
      submenu: Workflow > Set status
      is: marked %
      do: set the status of @ to % | mark @ as %
      same: give @ the same status as %
      options:
        - {text: Concept, intent: label @ as no more than an early idea, unless: [Approved, Shipped]}
        - {text: Review, intent: label @ as waiting to be checked, unless: Shipped}
        - {text: Approved, intent: record that the client has signed off on @, unless: Shipped}
        - {text: Shipped, intent: record that customers are now using @ in the live product}
    - name: Lock
      flag: true
      submenu: Arrange
      adjective: '%'
      options:
        - {text: Unlocked, item: Unlock, do: unlock @, intent: make @ editable again}
        - {text: Locked, item: Lock, do: lock @, intent: guard @ against accidental edits}
  measures:
    - {name: Edited, date: true, line: Edited %, most: most recently edited, least: least recently edited, over: was edited after %, below: was edited before %}
    - {name: Layers, format: '%', line: '% layers', range: [12, 240], most: with the most layers, least: with the fewest layers, over: with more than % layers, below: with fewer than % layers}
  prerequisites: [{blocks: [Delete, Status], until: Unlocked, reason: Unlock it first}]
  dependencies:
    - {blocks: [Approved], until: Approved, reason: It reuses %. Set that to Approved first}
    - {blocks: [Delete], until: Unlocked, reason: '% links here. Unlock that first'}
  refusals: [Only the agency can do this, The brand rules forbid this]
  folders: [Agency work, Experiments, Handoff, Research]
  checks: [[Canvas, Snap to grid, Snap to guides, Show rulers, Clip content, Show safe areas, Show pixel grid]]
  radios: [[Export scale, 1x, 2x, 3x, 4x], [Colour profile, sRGB, Display P3, Adobe RGB]]

shell:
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
