import { byId, type Choice, plural } from "./dom";

export interface Task {
  id: string;
  name: string;
  human?: { episodes: number; successes: number; mean_steps: number; median_seconds: number };
}

export interface Setting {
  name: string;
  crossed: boolean;
  values: Choice[];
}

/** Mirrors pageData in pagedata.go. */
interface PageData {
  runs: string[];
  tasks: Task[];
  libraries: string[];
  outcomes: string[];
  seeds: string[];
  variants: string[];
  causes: string[];
  combinations: string[][];
  varied: Setting[];
  wrongClaims: Record<number, string>;
  meanings: Record<string, string>;
  causeMeanings: Record<string, string>;
  episodes: [
    run: number,
    task: number,
    library: number,
    outcome: number,
    seed: number,
    variant: number,
    cause: number,
    combination: number,
    steps: number,
  ][];
  chunkSize: number;
  chunks: string;
}

export interface Episode {
  index: number;
  run: number;
  task: Task;
  library: string;
  outcome: string;
  seed: string;
  variant: string;
  /** What ended it, if it failed. */
  cause: string;
  /** Its value of each setting in data.varied, by name. */
  settings: Record<string, string>;
  steps: number;
}

export const data: PageData = JSON.parse(byId("data").textContent ?? "");

function at<Value>(list: Value[], index: number): Value {
  const value = list[index];
  if (value === undefined) throw new Error("the report's data is damaged");
  return value;
}

const combinations = data.combinations.map((values) =>
  Object.fromEntries(data.varied.map(({ name }, i) => [name, at(values, i)])),
);

export const episodes: Episode[] = data.episodes.map(
  ([run, task, library, outcome, seed, variant, cause, combination, steps], index) => ({
    index,
    run,
    task: at(data.tasks, task),
    library: at(data.libraries, library),
    outcome: at(data.outcomes, outcome),
    seed: at(data.seeds, seed),
    variant: at(data.variants, variant),
    cause: at(data.causes, cause),
    settings: at(combinations, combination),
    steps,
  }),
);

export const isSuccess = (outcome: string): boolean => outcome === "clean" || outcome === "side_effects";

export const isJudged = (outcome: string): boolean => !["error", "task_timeout", "untouched"].includes(outcome);

/** What tells an episode from the others of its task. */
export const describeEpisode = ({ library, seed, variant, steps }: Episode): string =>
  [library, `seed ${seed}`, variant, plural(steps, "step").replace(" ", "\u00a0")].filter(Boolean).join(" · ");

export function outcomeLabel(outcome: string): string {
  if (isSuccess(outcome)) return outcome === "clean" ? "clean success" : "success, not clean";
  return outcome.replaceAll("_", " ");
}

/** A whole id finds that task alone; other text finds any id or name that holds it. */
export function findTasks(query: string): Task[] {
  const exact = data.tasks.filter((task) => task.id === query);
  const text = query.trim().toLowerCase();
  return exact.length ? exact : data.tasks.filter((task) => `${task.id} ${task.name}`.toLowerCase().includes(text));
}
