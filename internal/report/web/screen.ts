// A step's screenshot, with a mark wherever the action used the mouse.

import { fill, h } from "./dom";
import type { Detail, Frame, Point } from "./traces";

export const note = (text: string) => h("p", { class: "note" }, text);

/** The path of one of an episode's files, as a person would type it. */
export const pathOf = (detail: Detail, name: string) => decodeURIComponent(detail.base) + name;

/** Names the marks, whose own labels would hide the menu that a click has opened. */
export function legend(points: Point[]): Node[] {
  return points.map(({ x, y, kind, button }) =>
    h(
      "small",
      { class: "mark-label", "data-button": button ?? "none" },
      `${button ?? ""} ${kind} at ${x}, ${y}`.trim(),
    ),
  );
}

/** A place in the picture, as shares of its width and height. */
interface Place {
  x: number;
  y: number;
}

const middle: Place = { x: 0.5, y: 0.5 };

export class Screen {
  private focus = middle;
  readonly element = h("div", { class: "screen" });
  readonly zoom = h("button", { class: "control zoom", "aria-pressed": "false", click: () => this.toggle() }, "Zoom");

  constructor(private readonly detail: Detail) {
    this.element.addEventListener("click", (event) => {
      if (!(event.target instanceof HTMLImageElement)) return;
      const { width, height } = event.target.getBoundingClientRect();
      this.toggle({ x: event.offsetX / width, y: event.offsetY / height });
    });
  }

  /** focus is where a zoom should look. A step with no mouse action has the place where the mouse last was. */
  show({ screenshot }: Frame, points: Point[], focus?: Point): void {
    const { detail, element } = this;
    const lacking = (text: string) => {
      fill(element, note(text));
      this.zoom.disabled = true;
    };
    const src = screenshot && (detail.files ? detail.files[screenshot] : detail.base + encodeURIComponent(screenshot));
    if (!screenshot || !src) {
      lacking(screenshot ? `This page was written without ${pathOf(detail, screenshot)}.` : "No screenshot was kept.");
      return;
    }
    const picture = h("img", { src, alt: "What the agent saw" });
    const layers = h("div", {}, picture);
    // Points are in the screenshot's own pixels, so the marks wait for its size.
    picture.addEventListener("load", () => {
      const { naturalWidth: width, naturalHeight: height } = picture;
      if (!layers.isConnected) return;
      element.style.cssText = `--width:${width};--height:${height}`;
      for (const { x, y, button } of points) {
        const style = `left:${(100 * x) / width}%;top:${(100 * y) / height}%`;
        layers.append(h("i", { class: "click", "data-button": button ?? "none", style }));
      }
      this.focus = focus ? { x: focus.x / width, y: focus.y / height } : middle;
      this.centre();
    });
    picture.addEventListener("error", () => {
      if (layers.isConnected) lacking(`${pathOf(detail, screenshot)} is not beside this page.`);
    });
    this.zoom.disabled = false;
    fill(element, layers);
  }

  private toggle(place?: Place): void {
    this.zoom.ariaPressed = String(this.element.classList.toggle("zoomed"));
    this.centre(place);
  }

  /** Scrolls a zoomed picture so that the place is in the middle. */
  private centre({ x, y } = this.focus): void {
    const { element } = this;
    element.scrollTo(
      x * element.scrollWidth - element.clientWidth / 2,
      y * element.scrollHeight - element.clientHeight / 2,
    );
  }
}
