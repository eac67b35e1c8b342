import { data, episodes, findTasks, isJudged, isSuccess, type Setting, type Task } from "./data";
import { byId, type Choice, fill, h, Pager, plural, search, select } from "./dom";
import type { Filter } from "./list";

interface Cell {
  successes: number;
  judged: number;
  /** Errors and timeouts. */
  unjudged: number;
}

/** A task's cells, by the key of their column. */
type Row = Map<string, Cell>;

/** A column has one value of each setting that splits the table. */
interface Column {
  key: string;
  settings: Filter;
  labels: string[];
}

const crossed = data.varied.filter((setting) => setting.crossed);

/** What a setting's control may hold besides one value. No value is empty or has a line break. */
const each = "\n";
const together = "";

/** At first the table is split by as many settings as fit in this many columns. */
const mostColumns = 10;

const keyOf = (settings: Filter, splits: Setting[]) => splits.map(({ name }) => settings[name]).join("\n");

/** Every combination of the settings' values, in order. */
function columnsOf(splits: Setting[]): Column[] {
  let columns: Omit<Column, "key">[] = [{ settings: {}, labels: [] }];
  for (const { name, values } of splits) {
    columns = columns.flatMap(({ settings, labels }) =>
      values.map(([value, label]) => ({ settings: { ...settings, [name]: value }, labels: [...labels, label] })),
    );
  }
  return columns.map((column) => ({ ...column, key: keyOf(column.settings, splits) }));
}

function tally(run: number, fixed: Filter, splits: Setting[]): { rows: Map<Task, Row>; columns: Column[] } {
  const rows = new Map<Task, Row>();
  const played = new Set<string>();
  const wanted = Object.entries(fixed);
  for (const { run: itsRun, task, outcome, settings } of episodes) {
    if (itsRun !== run || outcome === "untouched" || wanted.some(([name, value]) => settings[name] !== value)) continue;
    const key = keyOf(settings, splits);
    const row: Row = rows.get(task) ?? new Map();
    const cell = row.get(key) ?? { successes: 0, judged: 0, unjudged: 0 };
    if (isJudged(outcome)) cell.judged++;
    else cell.unjudged++;
    if (isSuccess(outcome)) cell.successes++;
    row.set(key, cell);
    rows.set(task, row);
    played.add(key);
  }
  return { rows, columns: columnsOf(splits).filter(({ key }) => played.has(key)) };
}

/** A control for each crossed setting: a column for each value, all values together, or one alone. */
function splitControls(update: () => void): { setting: Setting; control: HTMLSelectElement }[] {
  let columns = 1;
  return crossed.map((setting) => {
    const { name, values } = setting;
    const only = values.map(([value, label]): Choice => [value, `Only ${label}`]);
    const control = select(`Columns by ${name}`, [[each, `Each ${name}`], [together, `Any ${name}`], ...only], update);
    if (columns > 1 && columns * values.length > mostColumns) control.value = together;
    else columns *= values.length;
    control.hidden = values.length < 2;
    return { setting, control };
  });
}

/** Lower ranks come first. A task with no verdict comes last. */
function rank(order: string, row: Row): number {
  const rates = [...row.values()].filter((cell) => cell.judged).map((cell) => cell.successes / cell.judged);
  if (order === "id") return 0;
  if (!rates.length) return 2;
  return order === "gap" ? Math.min(...rates) - Math.max(...rates) : rates.reduce((a, b) => a + b) / rates.length;
}

function heat(cell: Cell | undefined, click: () => void): Node {
  if (!cell) return h("small", {}, "–");
  const title = `${cell.successes} of ${cell.judged} solved, and ${cell.unjudged} with no verdict`;
  return h(
    "button",
    { class: "heat", title, click, style: cell.judged > 0 && `--value:${cell.successes / cell.judged}` },
    `${cell.successes}/${cell.judged}`,
    cell.unjudged > 0 && h("small", { class: "attention" }, ` +${cell.unjudged}`),
  );
}

function people({ human }: Task): string {
  if (!human) return "–";
  const solved = `${human.successes}/${human.episodes}`;
  if (!human.successes) return solved;
  return `${solved}, ${plural(human.mean_steps, "step")}, ${human.median_seconds.toFixed(1)} s`;
}

/** Draws the table of tasks by library, or by any other setting that was crossed. A cell leads to its episodes. */
export function mountTasks(showEpisodes: (filter: Filter) => void): void {
  const hasPeople = data.tasks.some((task) => task.human);
  const orders: Choice[] = [
    ["gap", "Widest gap first"],
    ["hard", "Hardest first"],
    ["id", "By id"],
  ];
  const runs = data.runs.map((label, run): Choice => [String(run), label]);
  const run = select("Run", runs, recount);
  const controls = splitControls(recount);
  const order = select("Order", orders, update);
  const query = search(update);
  const head = h("tr");
  const body = h("tbody");
  let fixed: Filter = {};
  let table: ReturnType<typeof tally>;

  const heading = ({ labels }: Column) => h("th", { class: "cell" }, ...labels.map((label) => h("div", {}, label)));
  const line = (task: Task, row: Row) =>
    h(
      "tr",
      {},
      h("th", {}, task.id, h("small", {}, task.name)),
      hasPeople && h("td", {}, h("small", {}, people(task))),
      ...table.columns.map(({ key, settings }) => {
        const open = () => showEpisodes({ ...fixed, ...settings, run: run.value, task: task.id });
        return h("td", { class: "cell" }, heat(row.get(key), open));
      }),
    );
  const pager = new Pager<{ task: Task; row: Row }>(12, (page) =>
    fill(body, ...page.map(({ task, row }) => line(task, row))),
  );

  function recount(): void {
    const single = controls.filter(({ control }) => control.value !== each && control.value !== together);
    const splits = controls.filter(({ control }) => control.value === each).map(({ setting }) => setting);
    fixed = Object.fromEntries(single.map(({ setting, control }) => [setting.name, control.value]));
    table = tally(Number(run.value), fixed, splits);
    fill(head, h("th", {}, "Task"), hasPeople && h("th", {}, "People"), ...table.columns.map(heading));
    update();
  }

  function update(): void {
    const found = findTasks(query.value).flatMap((task) => {
      const row = table.rows.get(task);
      return row ? [{ task, row, rank: rank(order.value, row) }] : [];
    });
    pager.show(found.sort((a, b) => a.rank - b.rank));
  }

  fill(
    byId("task-table"),
    h("div", { class: "heading" }, query, runs.length > 1 && run, ...controls.map(({ control }) => control), order),
    h("div", { class: "scrolls" }, h("table", {}, h("thead", {}, head), body)),
    pager.element,
  );
  recount();
}
