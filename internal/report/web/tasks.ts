import { data, type Episode, episodes, findTasks, isJudged, isSuccess, type Task } from "./data";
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

/** A column is a library, under one value of each setting that was crossed with it. */
interface Column {
  key: string;
  library: string;
  settings: [name: string, value: string][];
}

function columnOf({ library, settings: values }: Episode): Column {
  const settings = data.varied.flatMap(({ name, crossed }, i): Column["settings"] =>
    crossed ? [[name, values[i] ?? ""]] : [],
  );
  return { key: [library, ...settings.map(([, value]) => value)].join(" "), library, settings };
}

function tally(run: number): { rows: Map<Task, Row>; columns: Column[] } {
  const rows = new Map<Task, Row>();
  const columns = new Map<string, Column>();
  for (const episode of episodes) {
    if (episode.run !== run || episode.outcome === "untouched") continue;
    const column = columnOf(episode);
    const row: Row = rows.get(episode.task) ?? new Map();
    const cell = row.get(column.key) ?? { successes: 0, judged: 0, unjudged: 0 };
    if (isJudged(episode.outcome)) cell.judged++;
    else cell.unjudged++;
    if (isSuccess(episode.outcome)) cell.successes++;
    row.set(column.key, cell);
    rows.set(episode.task, row);
    columns.set(column.key, column);
  }
  return { rows, columns: [...columns.values()].sort((a, b) => a.key.localeCompare(b.key)) };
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

/** Draws the table of tasks by library. A cell leads to its episodes. */
export function mountTasks(showEpisodes: (filter: Filter) => void): void {
  const hasPeople = data.tasks.some((task) => task.human);
  const tallies = data.runs.map((_, run) => tally(run));
  const orders: Choice[] = [
    ["gap", "Widest gap first"],
    ["hard", "Hardest first"],
    ["id", "By id"],
  ];
  const runs = data.runs.map((label, run): Choice => [String(run), label]);
  const run = select("Run", runs, update);
  const order = select("Order", orders, update);
  const query = search(update);
  const head = h("tr");
  const body = h("tbody");
  const columns = () => tallies[Number(run.value)]?.columns ?? [];
  const heading = ({ library, settings }: Column) =>
    h("th", { class: "library" }, library, ...settings.map(([, value]) => h("div", {}, value)));
  const line = (task: Task, row: Row) =>
    h(
      "tr",
      {},
      h("th", {}, task.id, h("small", {}, task.name)),
      hasPeople && h("td", {}, h("small", {}, people(task))),
      ...columns().map(({ key, library, settings }) => {
        const open = () => showEpisodes({ ...Object.fromEntries(settings), run: run.value, task: task.id, library });
        return h("td", { class: "library" }, heat(row.get(key), open));
      }),
    );
  const pager = new Pager<{ task: Task; row: Row }>(12, (page) =>
    fill(body, ...page.map(({ task, row }) => line(task, row))),
  );

  function update(): void {
    fill(head, h("th", {}, "Task"), hasPeople && h("th", {}, "People"), ...columns().map(heading));
    const found = findTasks(query.value).flatMap((task) => {
      const row = tallies[Number(run.value)]?.rows.get(task);
      return row ? [{ task, row, rank: rank(order.value, row) }] : [];
    });
    pager.show(found.sort((a, b) => a.rank - b.rank));
  }

  fill(
    byId("task-table"),
    h("div", { class: "heading" }, h("h3", {}, "Episodes solved, by task"), query, runs.length > 1 && run, order),
    h("div", { class: "scrolls" }, h("table", {}, h("thead", {}, head), body)),
    pager.element,
  );
  update();
}
