import { addressOf, readAddress } from "./address";
import {
  data,
  describeEpisode,
  type Episode,
  episodes,
  findTasks,
  isJudged,
  isSuccess,
  libraries,
  outcomeLabel,
} from "./data";
import { byId, type Choice, fill, h, Pager, search, select } from "./dom";
import { badge, view, viewNothing } from "./viewer";

export type Filter = Partial<Record<"run" | "task" | "library" | "outcome", string>>;

function hasOutcome(episode: Episode, wanted: string): boolean {
  if (wanted === "any failure") return !isSuccess(episode.outcome) && isJudged(episode.outcome);
  return !wanted || episode.outcome === wanted || data.wrongClaims[episode.index] === wanted;
}

/** Draws the list of episodes, and returns a function that filters it and scrolls to it. */
export function mountList(): (filter: Filter) => void {
  const runs = data.runs.map((label, run): Choice => [String(run), label]);
  const outcomes = [...data.outcomes, ...new Set(Object.values(data.wrongClaims))]
    .sort()
    .map((name): Choice => [name, outcomeLabel(name)]);
  const task = search(update);
  const run = select("Run", runs, update);
  const library = select("Library", [["", "Any library"], ...libraries.map((name): Choice => [name, name])], update);
  const outcome = select("Outcome", [["", "Any outcome"], ["any failure", "Any failure"], ...outcomes], update);
  const list = h("ol");
  let current: Episode | undefined;

  function entry(episode: Episode): Node {
    const button = h(
      "button",
      { class: "entry", "aria-current": episode === current, click: () => choose() },
      h("span", { title: episode.task.id }, episode.task.id),
      h("small", {}, describeEpisode(episode)),
      badge(episode),
    );
    function choose(): void {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      current = episode;
      history.replaceState(null, "", addressOf(episode));
      // In a narrow window the viewer is below the list.
      void view(episode).then(() => byId("viewer").querySelector(".heading")?.scrollIntoView({ block: "nearest" }));
    }
    return h("li", {}, button);
  }
  const pager = new Pager<Episode>(10, (page) => fill(list, ...page.map(entry)));

  function update(): void {
    draw();
    if (current && readAddress(location.hash)) history.replaceState(null, "", addressOf(current));
  }

  function draw(chosen?: Episode, step = 0): void {
    const tasks = new Set(findTasks(task.value));
    const [wantedRun, wantedLibrary, wantedOutcome] = [Number(run.value), library.value, outcome.value];
    const found = episodes.filter(
      (episode) =>
        episode.run === wantedRun &&
        tasks.has(episode.task) &&
        (!wantedLibrary || episode.library === wantedLibrary) &&
        hasOutcome(episode, wantedOutcome),
    );
    current = chosen ?? found[0];
    pager.show(found, chosen && found.indexOf(chosen));
    if (current) void view(current, step);
    else viewNothing("No episode matches.");
  }

  function goTo(filter: Filter, chosen?: Episode, step = 0): void {
    run.value = filter.run ?? "0";
    task.value = filter.task ?? "";
    library.value = filter.library ?? "";
    outcome.value = filter.outcome ?? "";
    draw(chosen, step);
    byId("viewer").scrollIntoView();
    byId("viewer").focus({ preventScroll: true });
  }

  function followAddress(): void {
    const asked = readAddress(location.hash);
    if (!asked) return;
    goTo({ run: String(asked.episode?.run ?? 0) }, asked.episode, asked.step);
    if (!asked.episode) viewNothing("This report does not hold the episode that the address names.");
  }

  run.style.flexBasis = "100%";
  const toolbar = h("div", { class: "toolbar" }, runs.length > 1 && run, task, library, outcome);
  fill(byId("episode-list"), toolbar, list, pager.element);
  draw();
  // By then the sections above have their height.
  addEventListener("load", followAddress);
  addEventListener("hashchange", followAddress);

  return (filter) => {
    goTo(filter);
    if (current) history.pushState(null, "", addressOf(current));
  };
}
