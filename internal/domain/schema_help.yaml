# What an editor shows for each key, by the JSON Schema's definitions.
file:
  format_version: The version of the domain file's format. Defaults to 1, which is the only one.
  name: What --domain and a reset call it. Lower-case letters, digits, - and _.
  rows: A CSV file of your own rows. Without it, rows are invented from the collection's names.
  collection: The columns, the menu, and the words in which goals speak of them.
  shell: The product drawn around the rows. Whatever it leaves out is plain filler.
sheet:
  file: The CSV file's path, from this file's folder.
  columns: A column's heading in the CSV file, by its name here, where the two differ.
  decimal: The decimal mark, if the numbers could be read either way.
  dates: The order of day and month, if the dates could be read either way.
  skip_unfit: Leaves out rows with an empty or n/a cell, too long a text or a repeated name, which are otherwise errors.
collection:
  form: How the challenge suite draws the rows. Defaults to table.
  titles: Titles for the screen, of which each task takes one. Defaults to the plural.
  noun: What a goal calls one row, such as invoice.
  plural: Defaults to the noun with an s.
  pronoun: How a goal refers back to one row. Use them for people.
  heading: The column that names each row.
  icon: The icon of each row, in forms other than a table.
  media: The picture on each card.
  names: Names for invented rows, with commas between them. {a|b} is either, and a number sign is a digit.
  buttons: The toolbar's buttons, which do nothing.
  menu: Rows of the menu that change nothing, each an icon, a label and any items under it.
  remove: The item that takes a row away. Defaults to Delete, with a confirmation.
  fields: From 1 to 4 columns with a few values each. At least one has a submenu.
  measures: From 1 to 3 columns of numbers or dates.
  prerequisites: Rules that disable items on any row until that row has an option.
  dependencies: Rules that disable items on a few rows until another row has an option.
  refusals: Reasons why an item can never be chosen on some row.
  folders: The folders of a tree, in the workflow suite. Defaults to neutral ones.
  checks: Groups of checks in each row's menu, each a heading and its labels. Defaults to neutral ones.
  radios: Radio groups in each row's menu, each a label and its options. Defaults to neutral ones.
removal:
  item: Its label in the menu.
  do: Asks for it, with @ for the rows.
  intent: Asks for it in other words than the menu's, with @ for the rows.
  prompt: The question of its confirmation. Without it there is none.
  cancel: The label of the button that declines.
field:
  name: The column's heading.
  submenu: Where the menu sets it, such as Move to, or Manage > Move to. Without it the field cannot be changed.
  people: Says that its values are people.
  flag: Says that it has two opposite options, the usual one first. A column of yes and no is a flag without this.
  options: Its values, in the menu's order. Defaults to those in the CSV file.
  blank: The value of a row whose cell is empty.
  line: How a list or a card shows a field that cannot be changed, with % for the value.
  same: Asks for another row's value, with @ for the rows and % for the other row.
  adjective: Goes before the noun, with % for the value in lower case.
  is: Goes after the noun, with % for the value.
  do: Asks for a value, with @ for the rows and % for the value.
  intent: Asks for a value in other words than the menu's, with @ for the rows and % for the value.
option:
  text: The value, as a row shows it.
  item: Its label in the menu. Defaults to the text.
  adjective: Replaces the field's adjective for this value.
  is: Replaces the field's is for this value.
  do: Replaces the field's do for this value.
  intent: Asks for this value in words that fit no other item, with @ for the rows.
  unless: Values of any field with which the intent makes no sense. It is never asked of a row that has one.
measure:
  name: The column's heading.
  format: Shows a number, with % for it. Defaults to the unit that the cells have.
  line: How a list or a card shows it, with % for the value.
  range: The least and greatest number of an invented row.
  decimals: How many decimals a number from a CSV file is rounded to. Defaults to as many as the cells have.
  ungrouped: Shows a number with no commas between its thousands, as a year is.
  date: Says that it holds dates. A CSV file's cells tell that without it.
  most: The words for its greatest value, such as largest, or with the most pages.
  least: The words for its least value.
  over: Goes after the noun, with % for a limit that the value is over.
  below: Goes after the noun, with % for a limit that the value is below.
rule:
  blocks: The options, whole fields or removing item that it disables.
  until: The option that lifts it.
  reason: What the menu says under a disabled item. In a dependency, % is the other row.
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
