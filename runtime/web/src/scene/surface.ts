import { type Attrs, classes } from "../kit";

function ignore() {}

/**
 * The attributes of a target or a decoy, which are the same. The click handler
 * does nothing, but harnesses such as BrowserGym mark only what has one.
 */
export function surfaceAttrs(element: string | undefined, attrs: Attrs = {}): Attrs {
  if (!element) return {};
  return { ...attrs, id: element, className: classes("ctx-surface", attrs.className), tabIndex: 0, onClick: ignore };
}
