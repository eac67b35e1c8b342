// Keeps the bar's feedback up to date, and the scene clear of the bar.

/** Mirrors Feedback in feedback.go. */
interface Feedback {
  seq: number;
  lines: { did: string; judgement: string; tone: string }[];
  result: "" | "solved" | "failed";
}

function find<Found extends HTMLElement>(selector: string): Found {
  const element = document.querySelector<Found>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

const bar = find("#ctx-header");
const history = find<HTMLDetailsElement>("#ctx-header details");

// This script runs before the scene is parsed, so the scene is laid out only once.
const makeRoom = () => document.documentElement.style.setProperty("--ctx-header", `${bar.offsetHeight}px`);
makeRoom();
new ResizeObserver(makeRoom).observe(bar);

// In a narrow window the frame may start out of sight.
addEventListener("DOMContentLoaded", () => {
  const frame = document.querySelector(".ctx-frame")?.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  if (frame && frame.right > clientWidth) scrollTo(frame.left - Math.max(12, (clientWidth - frame.width) / 2), 0);
});

function write(element: HTMLElement, { did, judgement, tone }: Feedback["lines"][number]) {
  element.dataset.tone = tone;
  element.replaceChildren(`${did} `, Object.assign(document.createElement("b"), { textContent: judgement }));
  return element;
}

let shown = 0;

addEventListener("ctxserve:acknowledged", async () => {
  // The page has a notice of its own for a server that has gone.
  const response = await fetch(bar.dataset.feedback ?? "").catch(() => undefined);
  if (!response?.ok) return;
  const { seq, lines, result }: Feedback = await response.json();
  const last = lines.at(-1);
  if (seq <= shown || !last) return;
  shown = seq;
  write(find("#ctx-header [role=status]"), last);
  find("#ctx-header ol").replaceChildren(...lines.map((line) => write(document.createElement("li"), line)));
  bar.dataset.result = result;
  for (const button of bar.querySelectorAll("button")) button.disabled = result !== "";
});

// A lost scene takes no more input. It is not made inert, since a person may scroll it to see what they missed.
function stopIfLost(event: Event) {
  if (bar.dataset.result !== "failed" || !find("main").contains(event.target as Node)) return;
  event.stopImmediatePropagation();
  if (event.type === "contextmenu" || event.type === "click") event.preventDefault();
}
for (const type of ["contextmenu", "click", "pointerdown", "mousedown", "touchstart", "keydown"]) {
  addEventListener(type, stopIfLost, { capture: true });
}

// Menus lie over the bar, so that no item is ever hidden under a button. A library's backdrop then does too, and would
// take the bar's clicks. They are passed through it, with the menu left open, since a goal may want it so.
function passThroughBackdrop(event: MouseEvent) {
  const { target, clientX, clientY } = event;
  if (!(target instanceof Element) || bar.contains(target) || target.clientWidth < bar.clientWidth) return;
  const control = document
    .elementsFromPoint(clientX, clientY)
    .find((element) => element.matches("#ctx-header :is(a, button, summary)"));
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") control.click();
}
for (const type of ["mousedown", "click"] as const) addEventListener(type, passThroughBackdrop, { capture: true });

addEventListener("pointerdown", ({ target }) => {
  if (!history.contains(target as Node)) history.open = false;
});

export {};
