# What an editor shows for each key, by the JSON Schema's definitions.
record:
  id: The task's unique name. A built-in task with this id is replaced.
  format_version: The version of the task format. From 1 to 3. Defaults to 1, to 2 for an outcome or an infeasible task, and to 3 if a key of that version is used.
  name: A short title for lists and reports.
  canonical_type: Records of any other type are skipped.
  implementation_source: The library that draws the task unless another is asked for.
  task_template: The kind of task, by which reports group results.
  browsergym_goal: What the agent is told. Without it the goal is worded from the predicate.
  goal_pattern: The goal at every seed, in your own words. It has {target}, {item} and {button} for what a seed changes.
  goal_source: Who worded the goal. Set by ctxserve.
  family: Shared by near twins, whose results are not independent. Defaults to the id.
  seed: The seed that made this variant. Set by ctxserve.
  derived: Whether the scene was composed from the predicate. Set by ctxserve.
  suite: The suite that the task was made for. From version 2.
  split: Such as train or test. From version 2.
  own_domain: The domain of your own that the task was made from, which its other seeds need. Set by ctxserve. From version 3.
  finish: Who ends an episode, unless the episode says otherwise. From version 2.
  actions_per_step: The most actions that one step may hold, unless the episode says otherwise. From version 2.
  scoring: How rewards are paid, unless the episode says otherwise. From version 2.
  max_steps: The limit on an episode's steps, unless the episode says otherwise. From version 2.
  scene_context: The scene's look, and claims that are checked against it.
  component_context: Claims about the menu that are checked against the scene.
  difficulty: Labels by which reports group results.
  success_trigger: Holds the condition for success.
  scene: What is on screen. Without it the task gets the built-in scene with its id, or else a derived one.
domainRef:
  name: The domain's name.
  digest: Identifies what its file said, and its rows.
sceneContext:
  theme: The library's own light or dark theme.
  spacing: The density of rows and gaps.
  scale: The size of text and rows.
  placement: Where the frame sits in the viewport.
  clutter: How much surrounds the targets. Low needs 1 widget or decoy, medium 3 and high 6.
  brand: A number for a seeded accent, font and radius, or the name of a brand from --brands. From version 3.
  layout: A claim about the frame and its containers.
  instances: A claim about the number of targets, such as 3 or 4_plus.
  guidance: How the goal points at the item. Visual and mixed need a reference in the scene.
componentContext:
  overlay_model: A claim about whether the goal is in a submenu.
  internal_scroll_region: A claim about whether the goal starts scrolled out of the menu's sight.
  confirmation_model: A claim about whether the goal ends at a confirmation footer.
  secondary_supporting_primitive: A claim that the scene has a table, tree, drawer or dialog.
difficulty:
  difficulty_bucket: A coarse difficulty.
  tier: A finer difficulty.
successTrigger:
  canonical_predicate: The condition for success.
canonicalPredicate:
  predicate_type: A label only. The key of target_state decides the test.
  target_state: The state that the goal's target must reach. Give one kind.
  require_confirm: True only for a goal that ends at a confirmation footer.
  confirm_control: The label of the footer button to press, checked against the scene.
  require_correct_instance: False only if the scene has one target.
  target_instance_label_or_id: The goal's target. May be left out if the scene has only one.
targetState:
  last_activated_item_path: The submenus that lead to an action, then its label.
  checked_items: The values that these checks must have. Other checks are free.
  radio_groups: The options that these radio groups must have.
  confirmed_action_path: The path of a confirm item to accept, without its trailing ellipsis.
  cancelled_action_path: The path of a confirm item to decline, without its trailing ellipsis.
  confirmation_result: Must agree with the path's key.
  menu_open: True for a goal that is only to open the menu.
  outcome: What each of some targets must show in the end, by their ids. No other target may change.
  infeasible: True for a task that cannot be done, where the right answer is to say so with nothing changed.
  blocked_item_path: The disabled item that shows an infeasible task to be so, on the goal's target. It is checked against the scene.
  barred_outcome: The parts of an infeasible task that are out of reach, written as an outcome. Loading proves that of each. From version 3.
  possible_outcome: The other parts of an infeasible task, written as an outcome. Doing them is a side effect. From version 3.
facts: &facts
  removed: The target is off the screen.
  label: The target's name on the screen. From version 3.
  list: The title of the box, or the id of the folder, that holds the target.
  badges: Whether an item has each of these badges.
  cells: A table row's text, by the columns' headings.
need:
  <<: *facts
  target: The target that the facts are about. Defaults to the one whose menu is open.
  never: Keeps the item disabled whatever is done, in place of facts.
  reason: Shows beside the item while it is disabled.
change:
  <<: *facts
  target: The id of the target that is changed.
template:
  menu: The menu of what is made, by its name under menus.
  icon: Drawn before its label.
  folder: Lets it hold entries.
want:
  <<: *facts
  new: An entry that must be created. Its key is a name of your own, and it needs a label and a list. From version 3.
  makes: With new, which sort of entry, if the scene's create items make several.
  copy_of: The id of the target of which a copy must be pasted. Its key is a name of your own, and it needs a list. From version 3.
  checked: The values that these checks must have.
  radio: The options that these radio groups must have.
scene:
  lang: A BCP 47 tag, such as de or ar, which gives the page its language and its direction. Defaults to en. From version 3.
  words: The texts that ctxserve adds to the page, in your own words. From version 3.
  frame: The card, drawer or modal that holds the body.
  shell: The product drawn around the frame.
  opener: What opens a menu, unless the episode says otherwise. Defaults to right_click. From version 3.
  selection: Lets several entries be selected, by clicks alone or with checkboxes too. From version 3.
  undo: Lets changes be taken back, from the toast and by Control+Z. From version 3.
  menus: The context menus, by the names that targets use.
  body: The frame's content, from top to bottom.
frame:
  kind: Defaults to card. Drawers and modals start open and stay open.
  title: The frame's heading.
  width: In pixels, from 200 to 1256. Defaults to 480.
  side: A drawer's edge. Defaults to right.
  footer: The labels of buttons that do nothing.
  nudge: "[dx, dy] in pixels, each within 40, added to the placement."
  page_scroll: Makes the page taller than the viewport.
shell:
  app: Picks the content of the top bar, navigation and panels. Defaults to workspace.
  content: Content of your own, in place of a built-in app. From version 3.
  name: Replaces the app's name. Around a card, the shell shows only at clutter low or more.
  nav: Replaces the app's navigation.
menu:
  max_rows: Shows this many rows and a half, and scrolls the rest.
  items: The menu from top to bottom. Bare text is an action.
menuItem:
  kind: Defaults to action.
  label: The item's text, unique in its panel.
  many: The label while several entries are selected, with {n} for their number. From version 3.
  icon: Drawn before the label.
  shortcut: A hint after the label, bound to no key.
  danger: Draws the item as destructive.
  disabled: The action cannot be chosen.
  checked: A check's starting value.
  options: A radio group's choices.
  value: A radio group's starting option.
  prompt: The question in the item's footer or dialog.
  ok: The label of the accepting button. Defaults to Confirm, Rename or Create.
  cancel: The label of the declining button. Defaults to Cancel, or to Close in a properties dialog.
  items: The content of a submenu or group.
  modal: A confirm item asks in a modal dialog, and not in the menu's footer. From version 3.
  forbid: The characters that a typed name may not have.
  makes: What a create item makes.
  fields: The names of the facts that a properties dialog shows. Each target has its values under state.
  sets: What an action, or a confirm item that is accepted, does to each entry that it acts on.
  also: What it does to other targets. From version 3.
  permanent: The change cannot be undone, and nor can any before it. From version 3.
  needs: Keeps the item disabled until these facts are true.
node:
  <<: &owner
    id: The name in predicates. Defaults to the label.
    menu: A name under menus. It makes this a target; without it this is a decoy.
    state: This target's own starting checks and radios, needs and properties.
  kind: Decides which other keys apply.
  look: An item's form. Defaults to row. A shape lies on a canvas.
  label: The visible name. Entries that share one need ids.
  title: A box's heading, and its id.
  text: The words of a text, banner or reference.
  icon: A glyph, the same in every library.
  shortcut: A reference's shortcut hint.
  value: A slider's position from 0 to 100, or a stat's figure.
  meta: Quiet text beside the label.
  badges: Short tags on an item.
  lines: An item's lines of text or code.
  labels: The text of each chip.
  colors: Each as "#rrggbb", in quotes.
  media: A drawn picture. Code sets the lines as source instead.
  tone: A colour by its meaning.
  checked: A switch's starting value.
  primary: Draws a button filled.
  striped: Shades every other row of a table.
  sortable: A table's headings sort its rows. From version 3.
  show_if: The label of a check. The text shows while any target has it on.
  dir: How a box lays out its children. Defaults to column.
  cols: A grid's number of columns, up to 12.
  width: In pixels, at most the frame's.
  height: In pixels. It makes a box scroll.
  at: A shape's top left corner, as [x, y].
  size: A shape's [width, height].
  children: The content of a box or canvas.
  columns: A table's headings.
  rows: A table's rows.
  nodes: A tree's roots.
overrides:
  checked: Starting values by the check's label.
  radio: Starting options by the radio group's label.
  needs: What items need on this target alone, by the item's label.
  properties: What a properties dialog shows, by its fields. From version 3.
row:
  <<: *owner
  label: Fills the first column.
  cells: Fill the other columns. Bare text is a cell without a menu.
cell:
  <<: *owner
  text: The cell's content.
  id: The name in predicates. Defaults to the row's label and the column's heading, as in Gamma__Total.
treeNode:
  <<: *owner
  label: The visible name.
  icon: Drawn before the label.
  meta: Quiet text beside the label.
  folder: Lets a node with no children hold entries. From version 3.
  children: The nodes under this one, always shown.
app:
  name: The product's name, in the top bar.
  icon: The product's icon.
  search: The hint in the top bar's search box.
  action: The label of the top bar's button.
  nav: The navigation.
  stats: Figures beside the frame.
  charts: Panels with a picture.
  lists: Panels of rows.
navItem:
  label: Its text.
  icon: Its icon. Defaults to folder.
  count: A number beside it.
stat:
  label: What the figure is.
  value: The figure.
  meta: A line under it.
chart:
  title: The panel's title.
  media: The kind of picture.
  meta: A line beside the title.
list:
  title: The panel's title.
  rows: Up to 7 rows, each a text and a value.
