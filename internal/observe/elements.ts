// The helpers that elements.go calls. They leave nothing in the page.

import { all, controls, panels, pointOn, rectOf, visibleBox } from "../pagescript/dom";

async function afterScrolling(element: Element, act: () => void) {
  const before = element.getBoundingClientRect();
  act();
  const after = element.getBoundingClientRect();
  if (after.x === before.x && after.y === before.y) return;
  // The page hears of a scroll at the next frame, and must do so before any more input.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** What takes the mouse for an element. A library may hide an input behind the track or the thumb that it draws. */
const faceOf = (element: Element) =>
  (element instanceof HTMLInputElement && !pointOn(element) && element.closest("[data-control]")
    ? element.parentElement
    : null) ?? element;

export async function reach(element: Element) {
  const scrollTo = async (block: ScrollLogicalPosition) => {
    await afterScrolling(element, () => element.scrollIntoView({ block, inline: "nearest", behavior: "instant" }));
    return pointOn(faceOf(element));
  };
  if (element.closest("[inert]")) return null; // what is behind a modal must not even be scrolled
  const point = await scrollTo("nearest");
  // A row at the top of its list may be under the table's headings.
  const isUnderHeadings = !point && element.closest("tbody") && panels().length === 0;
  return isUnderHeadings ? scrollTo("center") : point;
}

// Without focusVisible, whether a ring shows would depend on the input of earlier episodes.
export async function focus(element: HTMLElement) {
  await afterScrolling(element, () => element.focus({ focusVisible: true }));
  return element.contains(document.activeElement);
}

export const isField = (element: Element | null): element is HTMLInputElement =>
  element instanceof HTMLInputElement && /^(text|search)$/.test(element.type) && element.matches(":read-write");

export function selectFieldText() {
  const focused = document.activeElement;
  if (isField(focused)) focused.select();
  return isField(focused);
}

// What the screen shows and Chromium's tree leaves out, as JSON, followed by the elements that it is about.
export function states() {
  const found = all('[data-selected], [data-cut], [aria-sort$="scending"]');
  const described = found.map((element) => ({
    selected: element.hasAttribute("data-selected"),
    cut: element.hasAttribute("data-cut"),
    sort: element.getAttribute("aria-sort") ?? "",
  }));
  return [JSON.stringify(described), ...found];
}

// The boxes of the controls that the mouse can hit and of the menus above each, as JSON, followed by those controls.
export function marks() {
  const menus = panels();
  const covers = (element: Element) =>
    menus
      .slice(menus.findLastIndex((menu) => menu.contains(element)) + 1)
      .map((menu) => rectOf(menu.getBoundingClientRect()));
  const found = all(controls)
    .map((element) => {
      const face = faceOf(element);
      return { element, face, box: visibleBox(face) };
    })
    .filter(({ face, box }) => pointOn(face, box));
  const places = found.map(({ element, box }) => ({ box, covers: covers(element) }));
  return [JSON.stringify(places), ...found.map(({ element }) => element)];
}
