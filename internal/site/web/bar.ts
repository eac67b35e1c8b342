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

addEventListener(
  "pointerdown",
  ({ target }) => {
    if (!history.contains(target as Node)) history.open = false;
  },
  { capture: true },
);

// A library's backdrop lies over the bar, and would take its clicks. They are passed
// through it, with the menu left open, since a goal may want it so.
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

// Once the episode is over the scene takes no more input, and nor do its menus and dialogs, though Escape still closes them.
// It is not made inert, since a person may scroll it to see what they missed.
function stopIfOver(event: Event) {
  const isForBar = event.target instanceof Element && event.target.closest("#ctx-header, #ctx-notice");
  if (!bar.dataset.result || isForBar || (event instanceof KeyboardEvent && event.key === "Escape")) return;
  event.stopImmediatePropagation();
  if (["contextmenu", "click", "beforeinput"].includes(event.type)) event.preventDefault();
}
for (const type of ["contextmenu", "click", "pointerdown", "mousedown", "touchstart", "keydown", "beforeinput"]) {
  addEventListener(type, stopIfOver, { capture: true });
}

/** Returns the box that an engine has placed, to show a menu's panel. */
function placedBoxOf(panel: HTMLElement): HTMLElement | null {
  let box: HTMLElement | null = panel;
  while (box && !["absolute", "fixed"].includes(getComputedStyle(box).position)) box = box.parentElement;
  return box;
}

// An engine keeps a menu inside the window, and knows nothing of the bar. One that reaches the bar is moved
// down, and scrolls if it then has too little room. Margins move it, since engines set its place and transform.
function keepBelowBar(panel: HTMLElement) {
  const gap = 4;
  const box = placedBoxOf(panel);
  const scroller = panel.querySelector<HTMLElement>(".ctx-menu-scroll");
  if (!box || panel.getBoundingClientRect().bottom <= 0) return; // it has not been placed yet
  const ceiling = Math.max(bar.getBoundingClientRect().bottom, 0) + gap;
  const excess = panel.offsetHeight - (document.documentElement.clientHeight - ceiling - gap);
  if (scroller && excess > 0) scroller.style.maxHeight = `${Math.max(scroller.offsetHeight - excess, 0)}px`;
  const moved = Number.parseFloat(box.style.marginTop) || 0;
  const move = Math.max(0, Math.round(ceiling - panel.getBoundingClientRect().top + moved));
  if (move !== moved) Object.assign(box.style, { marginTop: `${move}px`, marginBottom: `${-move}px` });
}

// A menu is placed, and then animated, over several frames, so it is watched for as long as it shows.
// The page later replaces requestAnimationFrame, and would count these frames as work that keeps it from rest.
const onNextFrame = requestAnimationFrame.bind(window);
let isWatching = false;
function watchMenus() {
  const panels = [...document.querySelectorAll<HTMLElement>(".ctx-menu, .ctx-popup")].filter((p) => p.offsetHeight > 0);
  panels.forEach(keepBelowBar);
  isWatching = panels.length > 0;
  if (isWatching) onNextFrame(watchMenus);
}
new MutationObserver(() => {
  if (isWatching) return;
  isWatching = true;
  onNextFrame(watchMenus);
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class", "style"] });

export {};
