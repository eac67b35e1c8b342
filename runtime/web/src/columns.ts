// Keeps a table's columns at one width while its rows come, go and change.
//
// Each heading holds its column's widest texts in a hidden pseudo-element, and the cells claim no width of their own
// (see table.css). The browser then lays out any library's table as if all of those texts were always in it.

import type { CSSProperties } from "react";

/** How many of a column's texts are kept. More than one, since their widths are only estimated here. */
const textsKept = 3;

/** A rough width, in ems. */
function widthOf(text: string): number {
  let width = 0;
  for (const char of text) {
    if (char >= "\u2e80" || "mwMW@%".includes(char)) width += 0.95;
    else if (" .,:;'!|()/-fijlrtI".includes(char)) width += 0.32;
    else width += char === char.toLowerCase() ? 0.58 : 0.68;
  }
  return width;
}

/** A CSS string with every character escaped, so that no text can end it. */
const cssString = (text: string) => `"${[...text].map((char) => `\\${char.codePointAt(0)?.toString(16)}`).join("")}"`;

/** Returns the style for the `ctx-table` element around a table, given every text that each column may show. */
export function columnSizes(columns: string[][]): CSSProperties {
  return Object.fromEntries(
    columns.map((texts, i) => {
      const widest = [...new Set(texts)]
        .map((text) => ({ text, width: widthOf(text) }))
        .sort((a, b) => b.width - a.width)
        .slice(0, textsKept);
      return [`--ctx-column-${i + 1}`, cssString(widest.map(({ text }) => text).join("\n"))];
    }),
  );
}
