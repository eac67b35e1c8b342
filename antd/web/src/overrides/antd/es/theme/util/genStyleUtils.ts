// The hooks by which each component would make its rules and variables. They are in the style sheet already.

const noClassNames = ["", ""];

export const genStyleHooks = () => () => noClassNames;
export const genComponentStyleHook = () => () => "";
export const genSubStyleComponent = () => () => null;

/** Names a component's own variables, which some set inline. */
export function genCssVar(root: string, component: string) {
  const name = (variable: string) => `--${root.replaceAll(".", "")}-${component}-${variable}`;
  return [name, (variable: string, fallback?: string) => `var(${name(variable)}${fallback ? `, ${fallback}` : ""})`];
}
