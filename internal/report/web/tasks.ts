import { data, episodes, findTasks, isSuccess, libraries, type Task } from "./data";
import { byId, type Choice, fill, h, Pager, plural, search, select } from "./dom";
import type { Filter } from "./list";

interface Cell {
  successes: number;
  judged: number;
  errors: number;
}

type Row = Map<string, Cell>;

function tally(run: number): Map<Task, Row> {
  const rows = new Map<Task, Row>();
  for (const episode of episodes) {
    if (episode.run !== run || episode.outcome === "untouched") continue;
    const row: Row = rows.get(episode.task) ?? new Map();
    const cell = row.get(episode.library) ?? { successes: 0, judged: 0, errors: 0 };
    if (episode.outcome === "error") cell.errors++;
    else cell.judged++;
    if (isSuccess(episode.outcome)) cell.successes++;
    rows.set(episode.task, row.set(episode.library, cell));
  }
  return rows;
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
  const title = `${cell.successes} of ${cell.judged} solved, ${plural(cell.errors, "error")}`;
  return h(
    "button",
    { class: "heat", title, click, style: cell.judged > 0 && `--value:${cell.successes / cell.judged}` },
    `${cell.successes}/${cell.judged}`,
    cell.errors > 0 && h("small", { class: "attention" }, ` +${cell.errors}`),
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
  const body = h("tbody");
  const line = (task: Task, row: Row) =>
    h(
      "tr",
      {},
      h("th", {}, task.id, h("small", {}, task.name)),
      hasPeople && h("td", {}, h("small", {}, people(task))),
      ...libraries.map((library) => {
        const open = () => showEpisodes({ run: run.value, task: task.id, library });
        return h("td", { class: "library" }, heat(row.get(library), open));
      }),
    );
  const pager = new Pager<{ task: Task; row: Row }>(12, (page) =>
    fill(body, ...page.map(({ task, row }) => line(task, row))),
  );

  function update(): void {
    const found = findTasks(query.value).flatMap((task) => {
      const row = tallies[Number(run.value)]?.get(task);
      return row ? [{ task, row, rank: rank(order.value, row) }] : [];
    });
    pager.show(found.sort((a, b) => a.rank - b.rank));
  }

  const headings = libraries.map((library) => h("th", { class: "library" }, library));
  const head = h("thead", {}, h("tr", {}, h("th", {}, "Task"), hasPeople && h("th", {}, "People"), ...headings));
  fill(
    byId("task-table"),
    h("div", { class: "heading" }, h("h3", {}, "Episodes solved, by task"), query, runs.length > 1 && run, order),
    h("div", { class: "scrolls" }, h("table", {}, head, body)),
    pager.element,
  );
  update();
}
