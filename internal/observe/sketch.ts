// Sums up all that decides a page's pixels, without drawing it. Equal sketches mean equal screenshots.

import { all, barAt } from "../pagescript/dom";

/** The pixels of these do not follow from the markup. A popup's depend on how it was animated. */
const unsketchable = ".ctx-popup, canvas, video, iframe, textarea, select";
/** React and the libraries number their ids from the start of the tab. */
const numberedIds = / (?:id|for|aria-(?:labelledby|describedby|controls))="[^"]*(?:_r_|_R_|rc_|mantine-)[^"]*"/g;

// The page may wrap these, to wait for them.
const nextFrame = requestAnimationFrame.bind(window);
const { scheduler } = window as unknown as { scheduler: { postTask(run: () => void, options: object): void } };

const pointer = { x: -1, y: -1, buttons: 0 };
const scrolled = new Set<Element>();
/** Whether the page may have changed since the last sketch. */
let stirred = true;
const observer = new MutationObserver(stir);

function stir() {
  stirred = true;
  observer.disconnect();
}

/** Runs before the page's own scripts. */
export function watch() {
  for (const type of ["mousemove", "mouseover", "mousedown", "mouseup"] as const)
    addEventListener(type, ({ x, y, buttons }) => Object.assign(pointer, { x, y, buttons }), true);
  for (const type of ["mouseover", "mouseout", "scroll", "focusin", "focusout"]) addEventListener(type, stir, true);
  addEventListener("scroll", ({ target }) => target instanceof Element && scrolled.add(target), true);
  addEventListener("mousedown", forgetScrolledBack, true);
}

function forgetScrolledBack() {
  for (const box of scrolled) if (!box.isConnected || !(box.scrollLeft || box.scrollTop)) scrolled.delete(box);
}

export const unchanged = () => !stirred;

/** Returns "" for a page whose pixels it cannot answer for. */
export async function sketch(): Promise<string> {
  const root = document.documentElement;
  if (!root.hasAttribute("data-drawn-from-markup") || document.querySelector(unsketchable)) return "";
  // The hover, scroll events and observers come with a frame, and React's answer to them in a task after it.
  await new Promise(nextFrame);
  await new Promise<void>((resolve) => scheduler.postTask(resolve, { priority: "background" }));
  const moving = document.getAnimations().some((animation) => animation.playState === "running");
  if (moving || pointer.buttons || barAt(pointer) || getSelection()?.type === "Range") return "";

  stirred = false;
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  forgetScrolledBack();
  const state = [
    [...root.attributes].flatMap(({ name, value }) => (name === "data-episode" ? [] : `${name}=${value}`)).sort(),
    [":hover", ":active", ":focus", ":focus-visible"].map((selector) => all(selector).slice(-1).map(pathOf)),
    [root, ...scrolled].map((box) => `${pathOf(box)} ${box.scrollLeft} ${box.scrollTop}`).sort(),
    [...document.querySelectorAll("input")].map((input) => [input.value, input.checked]),
  ];
  const text = JSON.stringify(state) + document.body.outerHTML.replace(numberedIds, "");
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

function pathOf(element: Element): number[] {
  const parent = element.parentElement;
  return parent ? [...pathOf(parent), [...parent.children].indexOf(element)] : [];
}
