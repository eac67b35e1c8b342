// When a layer, such as a table's sticky headings, moves by a part of a pixel, Chromium keeps the text that it drew
// before. So a frame that fell while the page or a font was still arriving would show in every later screenshot.

let mayBeStale = true;

document.fonts.addEventListener("loadingdone", () => {
  mayBeStale = true;
});

/** Has the scene drawn afresh if an earlier layout may linger. It is for the start of an episode, once the fonts are in. */
export function redrawIfStale() {
  const main = document.querySelector("main");
  if (!mayBeStale || !main) return;
  mayBeStale = false;
  layOutAfresh([main]);
}

/** Makes Chromium forget how it laid out and drew the elements. */
export function layOutAfresh(elements: ElementCSSInlineStyle[]) {
  for (const display of ["none", ""]) {
    for (const element of elements) element.style.display = display;
    document.body.getBoundingClientRect(); // forces the layout
  }
}
