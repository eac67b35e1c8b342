// Finds the switches and sliders of a page. It changes nothing.
import { all, pointOn } from "../pagescript/dom";

/** The part of a switch or a slider that takes the pointer. */
export function handle(control: string) {
  const slot = all("[data-control]").find((each) => each.dataset.control === control);
  return slot?.querySelector("input[type=checkbox], input[type=range], [role=switch], [role=slider]");
}

export function control(id: string) {
  const part = handle(id);
  const slot = part?.closest("[data-control]");
  if (!part || !slot) return {};
  // A library may hide the input itself behind the thumb or the track that it draws.
  const point = pointOn(part) ?? (part.parentElement && pointOn(part.parentElement));
  const { width } = slot.getBoundingClientRect();
  const isTrack = part.matches("[type=range]") && part.getBoundingClientRect().width > width / 2;
  if (point && isTrack) point.x = thumbX(part as HTMLInputElement);
  return { point, width, focused: part === document.activeElement };
}

/** Where the thumb is, on a range input that spans its whole track. Its value runs from 0 to 100. */
function thumbX(input: HTMLInputElement) {
  const { x, width } = input.getBoundingClientRect();
  const share = input.matches(":dir(rtl)") ? 1 - input.valueAsNumber / 100 : input.valueAsNumber / 100;
  const margin = 8; // half a thumb
  return Math.round(x + margin + share * (width - 2 * margin));
}
