// Waiting for fonts, and loading that of a brand which a later episode brings.

import type { Look } from "./view";

/** A library's assets are all in one folder, as its script is. */
const script = globalThis.document?.currentScript?.getAttribute("src") ?? "";

let sheetsLoaded: Promise<unknown> | undefined;

/** Starts to load the rules for the font of a look that is swapped in, unless the page has them. */
export function loadFontOf({ brand }: Look) {
  if (!brand || document.querySelector(`link[href$="/${brand.font_sheet}"]`)) return;
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: script.replace(/[^/]*$/, brand.font_sheet),
  });
  // fontFault tells of a failure.
  const loaded = new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  sheetsLoaded = Promise.all([sheetsLoaded, loaded]);
  document.head.append(link);
}

/** Resolves once the fonts that the page now uses are in. Only a layout starts their loads. */
export function fontsLoaded(): Promise<unknown> {
  const laidOut = () => {
    document.body.getBoundingClientRect();
    return document.fonts.ready;
  };
  return sheetsLoaded ? sheetsLoaded.then(laidOut) : laidOut();
}

/** Says so if the brand's font did not load, since the page would then be drawn in one of the machine's. */
export function fontFault({ brand }: Look) {
  if (!brand) return "";
  const faces = [...document.fonts].filter((face) => brand.font.startsWith(`"${face.family.replaceAll('"', "")}"`));
  const failed = faces.length === 0 || faces.some((face) => face.status === "error");
  return failed ? "The brand's font could not be loaded. If it is your own, its file may be damaged." : "";
}
