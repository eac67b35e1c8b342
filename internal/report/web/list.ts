import { addressOf, readAddress } from "./address";
import { data, describeEpisode, type Episode, episodes, findTasks, isJudged, isSuccess, outcomeLabel } from "./data";
import { byId, type Choice, fill, h, Pager, search, select } from "./dom";
import { badge, view, viewNothing } from "./viewer";

/** The value of each control of the list. Its keys are run, task, outcome, cause, and the names of the settings that vary. */
export type Filter = Record<string, string | undefined>;

function hasOutcome(episode: Episode, wanted: string): boolean {
  if (wanted === "any failure") return !isSuccess(episode.outcome) && isJudged(episode.outcome);
  return !wanted || episode.outcome === wanted || data.wrongClaims[episode.index] === wanted;
}

/** The choices of a filter: "Any NOUN", and then each value once. */
function anyOf(noun: string, values: string[], label = (value: string) => value.replaceAll("_", " ")): Choice[] {
  const distinct = [...new Set(values)].filter(Boolean).sort();
  return [["", `Any ${noun}`], ...distinct.map((value): Choice => [value, label(value)])];
}

/** Draws the list of episodes, and returns a function that filters it and scrolls to it. */
export function mountList(): (filter: Filter) => void {
  const runs = data.runs.map((label, run): Choice => [String(run), label]);
  const outcomes = anyOf("outcome", [...data.outcomes, ...Object.values(data.wrongClaims)], outcomeLabel);
  outcomes.splice(1, 0, ["any failure", "Any failure"]);
  const task = search(onFilterChange);
  const run = select("Run", runs, onFilterChange);
  const outcome = select("Outcome", outcomes, onFilterChange);
  const cause = select("Ending", anyOf("ending", data.causes), onFilterChange);
  const settings = data.varied.map(({ name, crossed, values }) => ({
    name,
    crossed,
    control: select(name, [["", `Any ${name}`], ...values], onFilterChange),
  }));
  const controls = [
    ...Object.entries({ run, task, outcome, cause }),
    ...settings.map(({ name, control }) => [name, control] as const),
  ];
  const list = h("ol");
  let current: Episode | undefined;

  const readFilter = (): Filter => Object.fromEntries(controls.map(([name, control]) => [name, control.value]));

  function setFilter(filter: Filter): void {
    for (const [name, control] of controls) control.value = filter[name] ?? "";
    run.value = filter.run ?? "0";
  }

  function matching(): Episode[] {
    const tasks = new Set(findTasks(task.value));
    const wanted = readFilter();
    const allows = (name: string, value: string | undefined) => !wanted[name] || wanted[name] === value;
    return episodes.filter(
      (episode) =>
        allows("run", String(episode.run)) &&
        tasks.has(episode.task) &&
        allows("cause", episode.cause) &&
        data.varied.every(({ name }) => allows(name, episode.settings[name])) &&
        hasOutcome(episode, wanted.outcome ?? ""),
    );
  }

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
      history.replaceState(readFilter(), "", addressOf(episode));
      // In a narrow window the viewer is below the list.
      void view(episode).then(() => byId("viewer").querySelector(".heading")?.scrollIntoView({ block: "nearest" }));
    }
    return h("li", {}, button);
  }
  const pager = new Pager<Episode>(10, (page) => fill(list, ...page.map(entry)));

  /** Lists the matching episodes, and shows the chosen one if it is among them, or else the first. */
  function draw(chosen?: Episode, step = 0): void {
    const found = matching();
    const index = chosen ? found.indexOf(chosen) : -1;
    current = found[Math.max(index, 0)];
    pager.show(found, Math.max(index, 0));
    if (current) void view(current, index < 0 ? 0 : step);
    else viewNothing("No episode matches.");
  }

  /** The open episode stays open, at its step, for as long as it matches. */
  function onFilterChange(): void {
    const found = matching();
    const index = current ? found.indexOf(current) : -1;
    if (index >= 0) pager.show(found, index);
    else draw();
    if (!readAddress(location.hash)) return;
    history.replaceState(readFilter(), "", index < 0 && current ? addressOf(current) : location.hash);
  }

  function scrollToViewer(): void {
    byId("viewer").scrollIntoView();
    byId("viewer").focus({ preventScroll: true });
  }

  /** An entry of the browser's history has an episode in its address, and in its state the filter that it was found with. */
  function followHistory(): void {
    const asked = readAddress(location.hash);
    const filter: Filter | null = history.state;
    if (!asked) return;
    setFilter(filter ?? { run: String(asked.episode?.run ?? 0) });
    draw(asked.episode, asked.step);
    scrollToViewer();
    if (!asked.episode) viewNothing("This report does not hold the episode that the address names.");
  }

  run.style.flexBasis = "100%";
  const main = settings.filter(({ crossed }) => crossed).map(({ control }) => control);
  const rest = settings.filter(({ crossed }) => !crossed).map(({ control }) => control);
  fill(
    byId("episode-list"),
    h("div", { class: "toolbar" }, runs.length > 1 && run, task, outcome, cause.length > 1 && cause, ...main),
    rest.length > 0 && h("details", {}, h("summary", {}, "More filters"), h("div", { class: "toolbar" }, ...rest)),
    list,
    pager.element,
  );
  draw();
  // By then the sections above have their height.
  addEventListener("load", followHistory);
  addEventListener("popstate", followHistory);

  return (filter) => {
    setFilter(filter);
    draw();
    // The new entry comes before the scroll, so that Back returns to where the reader was.
    if (current) history.pushState(readFilter(), "", addressOf(current));
    scrollToViewer();
  };
}
