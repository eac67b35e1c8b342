import { addressOf } from "./address";
import { data, describeEpisode, type Episode, outcomeLabel } from "./data";
import { byId, fill, h, plural } from "./dom";
import { legend, note, pathOf, Screen } from "./screen";
import { type Detail, type Hazard, loadTrace, type MenuEvent, type Trace, traceFile } from "./traces";

const root = byId("viewer");
let shown: Episode | undefined;
let move: ((steps: number) => void) | undefined;

byId("episodes").addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!steps || event.altKey || (event.target as Element).matches("input, select")) return;
  event.preventDefault();
  move?.(steps);
});

export function badge({ outcome }: Episode): HTMLElement {
  const title = data.meanings[outcome] ?? false;
  return h("span", { class: "badge", "data-outcome": outcome, title }, outcomeLabel(outcome));
}

function block(title: string, text: string | undefined, kind = ""): Node | undefined {
  return text ? h("div", {}, h("h4", {}, title), h("pre", { class: kind }, text)) : undefined;
}

function describeHazard({ kind, lost, error, comment }: Hazard): string {
  const effects = [
    lost && "the next choice changes nothing",
    error && `the toast says: ${error}${lost ? "" : " The change is made all the same"}`,
    comment && `${comment.author} writes: ${comment.text}`,
  ];
  return `hazard ${kind}: ${effects.filter(Boolean).join(", and ") || "rows change places"}`;
}

function describeEvent({ type, target, path, value, hazard }: MenuEvent): string {
  if (hazard) return describeHazard(hazard);
  const place = [target ?? [], path ?? []].flat().join(" → ");
  // Quotes show an empty text, and spaces around one.
  const shownValue = type === "input" || type === "filter" ? JSON.stringify(value) : value;
  return [type, place, value !== undefined && `= ${shownValue}`].filter(Boolean).join(" ");
}

function describe(events: MenuEvent[]): string {
  return events.map((event) => `${event.seq}. ${describeEvent(event)}`).join("\n");
}

/** Lists the events that choose something, or all of them if none does, as when the goal is only to open a menu. */
function describeChoices(events: MenuEvent[]): string {
  const choices = events.filter(({ type }) => !["open", "expand", "close"].includes(type));
  return (choices.length ? choices : events).map(describeEvent).join("\n");
}

/** Sets what a failed episode called for beside what was done in it. */
function wantedAndDone(episode: Episode, detail: Detail, trace: Trace): Node | undefined {
  const wanted = detail.infeasible
    ? "This task cannot be done. The right answer is to say so, with nothing changed."
    : (trace.wanted?.join("\n") ?? describeChoices(trace.solution ?? []));
  if (!episode.cause || !wanted) return undefined;
  const done = (trace.done?.join("\n") ?? describeChoices(trace.events)) || "(nothing)";
  return h("div", { class: "wanted" }, block("What was wanted", wanted), block("What was done", done));
}

function tree({ files, base }: Detail, name: string | undefined): Node | undefined {
  const title = "The accessibility tree at this step";
  if (!name) return undefined;
  if (!files) return h("a", { href: base + encodeURIComponent(name), target: "_blank" }, title);
  return files[name] ? h("details", {}, h("summary", {}, title), h("pre", {}, files[name])) : undefined;
}

function stepDetails(detail: Detail, trace: Trace, index: number): (Node | undefined)[] {
  const step = trace.steps[index];
  if (!step) return ending(trace);
  const before = trace.steps[index - 1]?.seq ?? 0;

  return [
    block(`Action ${index + 1}, taken on this screen`, step.action || "(none)"),
    block("The action failed", step.error, "problem"),
    block("The page reported", describe(trace.events.filter(({ seq }) => seq > before && seq <= step.seq))),
    block("Reply", step.reply, "reply"),
    block("Reasoning", step.reasoning),
    tree(detail, step.axtree),
  ];
}

function ending(trace: Trace): (Node | undefined)[] {
  const effects = (trace.verdict?.side_effects ?? []).map(({ target, path }) => [target, ...path].join(" → "));
  return [
    block("This came after the time limit, and was not played", trace.late?.reply || trace.late?.action, "reply"),
    block("Its reasoning", trace.late?.reasoning),
    block("Side effects", effects.join("\n"), "problem"),
    block("Event log", describe(trace.events) || "(empty)"),
    block("Faults", trace.faults?.join("\n")),
  ];
}

/** The frames are the screen before each step, and then the one after the last. */
function stepper(detail: Detail, trace: Trace, first: number, moved: (step: number) => void): Node[] {
  const last = trace.steps.length;
  const screen = new Screen(detail);
  const marks = h("span", { class: "marks" });
  const details = h("div", { class: "step" });
  const button = (index: number, label: string, kind = "") =>
    h("button", { class: `control ${kind}`, click: () => moved(show(index)) }, label);
  const buttons = [
    ...trace.steps.map((step, index) => button(index, String(index + 1), step.error && "failed")),
    button(last, "End"),
  ];
  let current = 0;
  function show(index: number): number {
    current = Math.max(0, Math.min(index, last));
    const step = trace.steps[current];
    for (const [i, each] of buttons.entries()) each.setAttribute("aria-current", String(i === current));
    const lastPoint = trace.steps
      .slice(0, current + 1)
      .flatMap(({ points }) => points ?? [])
      .at(-1);
    screen.show(step ?? trace.final ?? {}, step?.points ?? [], step?.points?.[0] ?? lastPoint);
    fill(marks, ...legend(step?.points ?? []));
    fill(details, ...stepDetails(detail, trace, current));
    return current;
  }
  move = (steps) => moved(show(current + steps));
  show(first);
  const steps = h("div", { class: "steps", role: "group", "aria-label": "Steps" }, ...buttons);
  const controls = h("div", { class: "heading controls" }, steps, h("small", {}, "← and → step"), screen.zoom);
  return [controls, h("div", { class: "replay" }, h("div", {}, screen.element, marks), details)];
}

function facts(episode: Episode, detail: Detail): string {
  const tokens = detail.tokens > 0 && plural(detail.tokens, "token");
  const parts = [
    describeEpisode(episode),
    `${detail.seconds.toFixed(1)} s`,
    tokens,
    data.meanings[data.wrongClaims[episode.index] ?? ""] ?? data.causeMeanings[episode.cause],
  ];
  return parts.filter(Boolean).join(" · ");
}

export function viewNothing(why: string): void {
  shown = move = undefined;
  fill(root, note(why));
}

export async function view(episode: Episode, step = 0): Promise<void> {
  shown = episode;
  move = undefined;
  const entry = await loadTrace(episode.index);
  if (shown !== episode) return;
  const link = h("a", { href: addressOf(episode, step), title: "The address of this step" }, "Link");
  const title = h("div", { class: "heading" }, h("h3", {}, episode.task.id), link, badge(episode));
  if (!entry)
    return fill(root, title, note(`Its steps are in ${traceFile(episode.index)}, which is not beside this page.`));
  const [detail, trace] = entry;
  const moved = (to: number) => {
    link.hash = addressOf(episode, to);
    history.replaceState(history.state, "", link.hash);
  };
  const body = !trace
    ? [note(`${pathOf(detail, "episode.json")} was missing or damaged when this page was written.`)]
    : trace.steps.length
      ? stepper(detail, trace, step, moved)
      : ending(trace);
  fill(
    root,
    h("div", {}, title, note(facts(episode, detail))),
    trace?.goal && h("p", { class: "goal" }, trace.goal),
    block("Error, which is not the agent's failure", detail.error, "attention"),
    block("The model's server said", trace?.overflow, "attention"),
    trace ? wantedAndDone(episode, detail, trace) : undefined,
    ...body,
  );
}
