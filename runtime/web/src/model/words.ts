// The placeholders in a scene's words.

/** Splits a text so that every second piece is the name of a placeholder. */
export const piecesOf = (text: string) => text.split(/\{(\w+)\}/);

export function fill(text: string, values: Record<string, string | number>): string {
  return piecesOf(text)
    .map((piece, i) => (i % 2 === 0 ? piece : values[piece]))
    .join("");
}
