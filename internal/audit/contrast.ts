// Measures how text stands out, from the colours that the browser has computed. It reports facts; the Go side holds the limits.

import { all, modal, panels, shown, texts, tidy } from "../pagescript/dom";

/** Red, green and blue from 0 to 1, each multiplied by the alpha that follows them. */
type Paint = [number, number, number, number];

const clear: Paint = [0, 0, 0, 0];
const fade = ([r, g, b, a]: Paint, by: number): Paint => [r * by, g * by, b * by, a * by];
const over = ([r, g, b, a]: Paint, under: Paint): Paint => {
  const [r2, g2, b2, a2] = fade(under, 1 - a);
  return [r + r2, g + g2, b + b2, a + a2];
};

function memoized<K, V>(make: (key: K) => V) {
  const made = new Map<K, V>();
  return (key: K) => made.get(key) ?? (made.set(key, make(key)).get(key) as V);
}

const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

/** A canvas reads any syntax of colour. */
const paintOf = memoized((color: string): Paint => {
  if (!pen) return clear;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0, a = 0] = pen.getImageData(0, 0, 1, 1).data;
  return fade([r / 255, g / 255, b / 255, 1], a / 255);
});

/** MUI lightens a raised panel with a gradient of one colour. */
const flatGradient = /^linear-gradient\((\w+\([^)]*\)), \1\)$/;

function layerOf(element: Element) {
  const { backgroundColor, backgroundImage, opacity, display } = getComputedStyle(element);
  if (display === "contents") return { fill: clear, opacity: 1 };
  const tint = flatGradient.exec(backgroundImage)?.[1];
  return { fill: over(tint ? paintOf(tint) : clear, paintOf(backgroundColor)), opacity: Number(opacity) };
}

function luminance([r, g, b]: Paint) {
  const linear = (v: number) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

const byte = (v: number) => (256 + Math.round(v * 255)).toString(16).slice(1);
const hex = ([r, g, b]: Paint) => `#${byte(r)}${byte(g)}${byte(b)}`;

/** What is disabled or cut is meant to look faint. The reason for a disabled item is there to be read. */
const isExempt = (element: Element) =>
  !element.closest(".ctx-reason") && element.closest('[aria-disabled="true"], :disabled, [data-cut]');

const isBadge = (element: Element) =>
  Boolean(element.closest(".ctx-chips, .ctx-chip-item, .ctx-aside") && !element.closest(".ctx-meta"));

const isActive = (element: Element) =>
  Boolean(element.closest('[role^="menuitem"]:is(:hover, :focus, [data-highlighted])'));

/** Returns a sample of each way in which text is drawn: in the open menus and dialog, or else in the whole scene. */
export function samples(inLayers: boolean) {
  const layers = memoized(layerOf);
  const canvas = paintOf(getComputedStyle(document.documentElement).colorScheme === "dark" ? "#121212" : "#fff");
  const onScreen = (paint: Paint, element: Element | null): Paint => {
    if (!element) return over(paint, canvas);
    const { fill, opacity } = layers(element);
    return onScreen(fade(over(paint, fill), opacity), element.parentElement);
  };
  const sample = (element: Element, text: string) => {
    const { color, fontFamily } = getComputedStyle(element);
    const [ink, paper] = [onScreen(paintOf(color), element), onScreen(clear, element)];
    const [a, b] = [luminance(ink) + 0.05, luminance(paper) + 0.05];
    const font = element.closest(".ctx-code") ? "" : fontFamily;
    return {
      text,
      ink: hex(ink),
      paper: hex(paper),
      ratio: Math.max(a / b, b / a),
      isBadge: isBadge(element),
      isActive: isActive(element),
      font,
    };
  };
  const found = new Map<string, ReturnType<typeof sample>>();
  for (const root of inLayers ? [...panels(), modal()] : all("main")) {
    for (const { parentElement: element, data } of root ? texts(root) : []) {
      if (!element || !shown(element) || isExempt(element)) continue;
      const each = sample(element, tidy(data).slice(0, 60));
      const key = [each.ink, each.paper, each.isBadge, each.isActive, each.font].join();
      if (!found.has(key)) found.set(key, each);
    }
  }
  return [...found.values()];
}
