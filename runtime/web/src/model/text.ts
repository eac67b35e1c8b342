// Typed text, cleaned and compared exactly as in Go.

/** The most that a text field holds, in UTF-16 code units. */
export const maxTextLength = 120;

/** A script can put more in a field than its maxlength allows. The cut leaves no half of a character. */
export const fieldText = (text: string) => text.slice(0, maxTextLength).replace(/[\ud800-\udbff]$/, "");

// biome-ignore lint/suspicious/noControlCharactersInRegex: they part words, as spaces do
const separators = /[\u0000-\u0020\u007f-\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/;

export const wordsOf = (text: string) => text.normalize("NFC").split(separators).filter(Boolean);

/** Returns typed text as a label shows it. */
export const cleanName = (text: string) => wordsOf(text).join(" ");

/** Go lowers each letter alone, to one letter. JavaScript would make two of İ, and look at where a Σ stands. */
export const lowerCase = (text: string) => text.replace(/İ/g, "i").replace(/Σ/g, "σ").toLowerCase();

/** Splits a name into runs of digits and single characters. */
const tokensOf = (name: string) => lowerCase(name).match(/[0-9]+|[^0-9]/gu) ?? [];

const isNumber = (token: string) => /^[0-9]/.test(token);

function compareTokens(a: string, b: string): number {
  if (!isNumber(a) || !isNumber(b)) return (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0);
  const [first, second] = [a.replace(/^0+/, ""), b.replace(/^0+/, "")];
  return first.length - second.length || Number(first > second) - Number(first < second);
}

/** Compares names in any letter case, with each run of digits read as a number. */
export function compareNames(a: string, b: string): number {
  const [first, second] = [tokensOf(a), tokensOf(b)];
  for (let i = 0; i < Math.min(first.length, second.length); i++) {
    const order = compareTokens(first[i] ?? "", second[i] ?? "");
    if (order !== 0) return order;
  }
  return first.length - second.length;
}
