// Reports changes to switches and sliders. It reads them from the page, so it serves every kit as it is.

import type { Report } from "./channel";
import { closest } from "./dom";

function readValue(slot: Element): boolean | string | undefined {
  const part = slot.querySelector("input[type=checkbox], input[type=range], [role=switch], [role=slider]");
  if (part instanceof HTMLInputElement) return part.type === "checkbox" ? part.checked : part.value;
  if (!part) return undefined;
  return part.getAttribute("aria-valuenow") ?? part.getAttribute("aria-checked") === "true";
}

const frame = () => new Promise(requestAnimationFrame);

export class Controls {
  private readonly values = new Map<HTMLElement, ReturnType<typeof readValue>>();
  /** A library may trackDrag the pointer a frame late, so the page is not at rest until then. */
  private dragged = false;
  private pressed = false;

  constructor(
    private readonly report: (event: Report) => void,
    private readonly ended: AbortSignal,
  ) {}

  /** Starts once the scene is drawn. */
  watch() {
    const observer = new MutationObserver(() => this.reportChanges());
    for (const slot of document.querySelectorAll<HTMLElement>("[data-control]")) {
      this.values.set(slot, readValue(slot));
      observer.observe(slot, { subtree: true, attributeFilter: ["aria-checked", "aria-valuenow"] });
    }
    if (this.values.size === 0) return;
    const options = { capture: true, signal: this.ended };
    const trackDrag = (event: PointerEvent) => {
      if (event.type === "pointerdown") this.pressed = closest(event, "[data-kind=slider]") !== null;
      this.dragged ||= this.pressed;
      if (event.type === "pointerup") this.pressed = false;
    };
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const) addEventListener(type, trackDrag, options);
    addEventListener("input", () => this.reportChanges(), options);
    this.ended.addEventListener("abort", () => observer.disconnect());
  }

  /** Resolves once every change so far has been reported. */
  async idle() {
    if (this.dragged) await frame().then(frame);
    this.dragged = false;
    this.reportChanges();
  }

  private reportChanges() {
    for (const [slot, was] of this.values) {
      const value = readValue(slot);
      if (value === was || value === undefined) continue;
      this.values.set(slot, value);
      this.report({ type: "set", target: slot.dataset.control, value });
    }
  }
}
