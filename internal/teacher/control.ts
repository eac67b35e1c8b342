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
  return { point, width: slot.getBoundingClientRect().width, focused: part === document.activeElement };
}
