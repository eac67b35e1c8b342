// What a plugin's components import as "ctxserve".

export { Icon } from "./icon";
export type {
  Attrs,
  ButtonProps,
  CardProps,
  Kit,
  MenuItemRow,
  MenuProps,
  MenuRow,
  NavProps,
  OverlayProps,
  RowProps,
  TableProps,
  Tokens,
  TreeLine,
} from "./kit";
export { classes, flattenTree, sizesOf, useLook } from "./kit";
export { MenuItemEnd } from "./menu/parts";
export type { Look, Tone } from "./view";
