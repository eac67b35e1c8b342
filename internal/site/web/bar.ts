// Keeps the bar's account up to date, and the scene clear of the bar.

/** Mirrors Account in account.go. */
interface Account {
  seq: number;
  lines: { did: string; judgement: string; tone: string }[];
  final: boolean;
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

function write(element: HTMLElement, { did, judgement, tone }: Account["lines"][number]) {
  element.dataset.tone = tone;
  element.replaceChildren(`${did} `, Object.assign(document.createElement("b"), { textContent: judgement }));
  return element;
}

let shown = 0;

addEventListener("ctxserve:acknowledged", async () => {
  // The page has a notice of its own for a server that has gone.
  const response = await fetch(bar.dataset.account ?? "").catch(() => undefined);
  if (!response?.ok) return;
  const { seq, lines, final }: Account = await response.json();
  const last = lines.at(-1);
  if (seq <= shown || !last) return;
  shown = seq;
  write(find("#ctx-header [role=status]"), last);
  find("#ctx-header ol").replaceChildren(...lines.map((line) => write(document.createElement("li"), line)));
  bar.classList.toggle("ctx-final", final);
  for (const button of bar.querySelectorAll("button")) button.disabled = final;
});

addEventListener("pointerdown", ({ target }) => {
  if (!history.contains(target as Node)) history.open = false;
});

export {};
