// What a plugin's components import as "ctxserve".

export { toneOf } from "./brand";
export { arrowKeys, mirrored } from "./direction";
export { Icon } from "./icon";
export type {
  Attrs,
  CardProps,
  CheckboxProps,
  DataRow,
  DataTableProps,
  Kit,
  MenuItemRow,
  MenuProps,
  MenuRow,
  ModalProps,
  MoreButtonProps,
  NavProps,
  OverlayProps,
  PropertiesProps,
  RowProps,
  RowsProps,
  SearchFieldProps,
  TableProps,
  TextFieldProps,
  ToastProps,
  Tokens,
  Tone,
  TreeLine,
} from "./kit";
export { sizesOf, useLook, useWords } from "./kit";
export {
  CardContents,
  checkboxHandlers,
  flattenTree,
  MenuItemEnd,
  PlainRow,
  RowContents,
  SortButton,
  TableContents,
  TreeLineContents,
  treeItemAttrs,
} from "./parts";
export type { Brand, Look, Words } from "./view";
