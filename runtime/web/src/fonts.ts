// Waiting for fonts, and loading that of a brand which a later episode brings.

import type { Look } from "./view";

const sheets = new Map<string, Promise<unknown>>();
let sheetLoaded: Promise<unknown> | undefined;

/** A library's assets are all in one folder, as its script is. In a page saved as one file, they are inside. */
const script = globalThis.document?.currentScript?.getAttribute("src") ?? "";

/** Starts to load the rules for the font of a look that is swapped in. */
export function loadFontOf({ brand }: Look) {
  sheetLoaded = undefined;
  if (!brand) return;
  const href = script.replace(/[^/]*$/, brand.font_sheet);
  sheetLoaded =
    sheets.get(href) ??
    new Promise((resolve) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      link.onload = resolve;
      link.onerror = () => resolve(sheets.delete(href)); // fontFault tells of it
      document.head.append(link);
    });
  sheets.set(href, sheetLoaded);
}

/** Resolves once the fonts that the page now uses are in. Only a layout starts their loads. */
export function fontsLoaded(): Promise<unknown> {
  const laidOut = () => {
    document.body.getBoundingClientRect();
    return document.fonts.ready;
  };
  return sheetLoaded ? sheetLoaded.then(laidOut) : laidOut();
}

/** Says so if the brand's font did not load, since the page would then be drawn in one of the machine's. */
export function fontFault({ brand }: Look) {
  if (!brand) return "";
  const faces = [...document.fonts].filter((face) => brand.font.startsWith(`"${face.family.replaceAll('"', "")}"`));
  const failed = faces.length === 0 || faces.some((face) => face.status === "error");
  return failed ? "The brand's font could not be loaded. If it is your own, its file may be damaged." : "";
}
