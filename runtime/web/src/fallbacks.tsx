// The plain form of each optional part of a kit. To add a part, declare it in OptionalParts and draw it here:
// every plugin then has it, and may replace it with its library's own.

import type { Kit, OptionalParts } from "./kit";

const fallbacks: OptionalParts = {
  Confirmation: ({ prompt, children }) => (
    <>
      <p>{prompt}</p>
      <div>{children}</div>
    </>
  ),
  EmptyList: ({ text }) => <p className="ctx-meta ctx-empty">{text}</p>,
};

/** Returns the kit with a fallback in place of each optional part that it lacks. */
export function withFallbacks(kit: Kit): Kit & OptionalParts {
  const supplied = Object.entries(kit).filter(([, part]) => part !== undefined);
  return { ...kit, ...fallbacks, ...Object.fromEntries(supplied) };
}
