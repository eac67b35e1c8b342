// Measures which way a page's texts and rows run, from where their letters and parts are drawn.

import { all, shown, texts } from "../pagescript/dom";

/** The blocks of the scripts that are written from right to left, and the mark that stands for such a letter. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LETTER = /[\p{L}\u200e\u200f]/gu;
const ROWS = '.ctx-row-item, .ctx-tree-line, [role^="menuitem"]';

function boxOf(node: Text, index: number): DOMRect | undefined {
  const range = document.createRange();
  range.setStart(node, index);
  range.setEnd(node, index + String.fromCodePoint(node.data.codePointAt(index) ?? 0).length);
  return [...range.getClientRects()].find(({ width }) => width > 0);
}

/**
 * Whether a text is drawn against the direction of its first letter. Letters of one direction keep their order in any
 * case, so that shows in what else it has: a number before that letter, a letter of the other direction, or a closing mark.
 */
export function isOutOfOrder(node: Text): boolean {
  if (document.dir !== "rtl" && !RIGHT_TO_LEFT.test(node.data)) return false;
  // An isolated label has a direction of its own.
  const text = node.data.replace(/\u2068[^\u2069]*\u2069/g, (label) => " ".repeat(label.length));
  const letters = [...text.matchAll(LETTER)];
  const isRightToLeft = RIGHT_TO_LEFT.test(letters[0]?.[0] ?? "");
  const runsWithText = ([letter]: RegExpExecArray) => RIGHT_TO_LEFT.test(letter) === isRightToLeft;
  const first = letters.find((letter) => runsWithText(letter) && /\p{L}/u.test(letter[0]))?.index;
  const origin = first === undefined ? undefined : boxOf(node, first);
  if (first === undefined || !origin) return false;
  const others = [text.search(/\d/), letters.find((each) => !runsWithText(each))?.index, text.search(/[.!?…:]\s*$/)];
  return others.some((index = -1) => {
    const box = index >= 0 && boxOf(node, index);
    const isOnSameLine = box && box.top < origin.bottom - origin.height / 2 && origin.top < box.bottom - box.height / 2;
    return isOnSameLine && box.left < origin.left !== (index > first === isRightToLeft);
  });
}

const ends = (line: Element) => [line.firstElementChild, line.lastElementChild];

/** Each gives two parts that lie side by side, in the order in which they are read. */
const pairs: Record<string, () => (Element | null | undefined)[][]> = {
  "a table": () => all("main tr").map(ends),
  "a row of boxes": () => all(".ctx-row:not([data-wrap])").map(ends),
  "a byline or a list of names": () => all(".ctx-comment p, .ctx-modal-subjects > strong").map(ends),
  "a row's icon and label": () => all(ROWS).map(iconAndLabel),
};

function iconAndLabel(row: Element) {
  const [icon, [label]] = [row.querySelector("svg.lucide"), texts(row)];
  const leads = icon && label && icon.compareDocumentPosition(label) & Node.DOCUMENT_POSITION_FOLLOWING;
  return leads && !label.parentElement?.contains(icon) ? [icon, label.parentElement] : [];
}

/** Whether a row's label lies at the far end of the box that holds its line. */
function isAlignedBackward(row: Element, isRightToLeft: boolean): boolean {
  const [label] = texts(row);
  let block = label?.parentElement;
  while (block && getComputedStyle(block).display === "inline") block = block.parentElement;
  if (!block || !shown(block) || getComputedStyle(block).display !== "block") return false;
  const range = document.createRange();
  range.selectNodeContents(block);
  const [ink, box, style] = [range.getBoundingClientRect(), block.getBoundingClientRect(), getComputedStyle(block)];
  const left = ink.left - box.left - Number.parseFloat(style.paddingLeft);
  const right = box.right - ink.right - Number.parseFloat(style.paddingRight);
  const [before, after] = isRightToLeft ? [right, left] : [left, right];
  return before > 8 && after < 2;
}

/** Gives the page's language, and the kinds of part of which some one runs against that direction. */
export function direction(isRightToLeft: boolean) {
  const isBackward = ([first, second]: (Element | null | undefined)[]) => {
    if (!first || !second || first === second || !shown(first) || !shown(second)) return false;
    const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
    const isOnSameLine = a.top < b.bottom - 2 && b.top < a.bottom - 2;
    return isOnSameLine && (isRightToLeft ? a.right <= b.left : b.right <= a.left);
  };
  const backward = Object.entries(pairs).flatMap(([part, find]) => (find().some(isBackward) ? part : []));
  if (all(`${ROWS}, .ctx-modal :is(th, td, dt, dd)`).some((row) => isAlignedBackward(row, isRightToLeft))) {
    backward.push("a row's label");
  }
  return { lang: document.documentElement.lang, backward };
}
