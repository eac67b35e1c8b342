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
  for (const display of ["none", ""]) {
    main.style.display = display;
    main.getBoundingClientRect(); // forces the layout
  }
}
