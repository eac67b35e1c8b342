// The components that a plugin supplies. They only draw: menu behaviour, events
// and the walk over the scene belong to the runtime.
//
// `look.dir` is the page's direction. Each `left` or `right` here is a side of the screen, already mirrored for it.

import {
  type ChangeEvent,
  type ComponentType,
  type CSSProperties,
  createContext,
  type MouseEvent,
  type ReactNode,
  useContext,
} from "react";
import type { BannerNode, Look, Words } from "./view";

export type Tone = NonNullable<BannerNode["tone"]>;

/** Attributes that a component must put, unchanged, on the element named. */
export interface Attrs {
  id?: string;
  className?: string;
  style?: CSSProperties;
  role?: string;
  tabIndex?: number;
  onClick?: () => void;
  "aria-label"?: string;
  "aria-checked"?: boolean;
  "aria-selected"?: boolean;
  "aria-roledescription"?: string;
  "aria-expanded"?: boolean;
  "aria-modal"?: boolean;
  "aria-disabled"?: boolean;
  "aria-haspopup"?: "menu";
  [data: `data-${string}`]: string | number | undefined;
}

/** The library's theme, as CSS values, for the parts that the runtime draws itself. */
export interface Tokens {
  font: string;
  radius: string;
  page: string;
  surface: string;
  /** A faint fill, as behind code. */
  subtle: string;
  border: string;
  text: string;
  muted: string;
  accent: string;
  /** Behind the active menu item. */
  hover: string;
  /** Over the page, behind a drawer or dialog. */
  mask: string;
  info: string;
  success: string;
  warning: string;
  danger: string;
}

export interface CardProps {
  /** For the root. Its class makes it a flex column. */
  attrs: Attrs;
  title?: ReactNode;
  /** At the far end of the title. */
  aside?: ReactNode;
  footer?: ReactNode;
  /** Goes in an element with the class `ctx-body`, which the runtime pads and lays out. */
  children: ReactNode;
}

/** An open drawer or dialog. It fills the element it is in: the runtime places it and draws the mask. */
export interface OverlayProps {
  title?: string;
  side: "left" | "right";
  footer?: ReactNode;
  /** Goes in an element with the class `ctx-body`. */
  children: ReactNode;
}

export interface RowProps {
  /** For the root. */
  attrs: Attrs;
  icon?: ReactNode;
  label: string;
  detail?: ReactNode;
  aside?: ReactNode;
}

interface Column {
  key: number;
  title: string;
  align: "left" | "right";
}

interface Cell {
  key: number;
  /** For the `td`. */
  attrs: Attrs;
  text: string;
  align: "left" | "right";
}

interface TableRow {
  key: number;
  /** For the `tr`. */
  attrs: Attrs;
  cells: Cell[];
}

export interface TableProps {
  columns: Column[];
  rows: TableRow[];
  striped: boolean;
}

export interface ColumnSort {
  /** The heading's aria-sort. */
  order: "none" | "ascending" | "descending";
  /** Called on a click on the heading, and on Enter. */
  onSort: () => void;
}

export interface DataRow extends TableRow {
  checkbox?: ReactNode;
  /** The button that opens the row's menu. */
  more?: ReactNode;
}

/** A table that may have controls. Each cell of a column of controls has the class `ctx-control-cell`. */
export interface DataTableProps extends TableProps {
  columns: (Column & { sort?: ColumnSort })[];
  rows: DataRow[];
  /** If given, it heads a first column that holds each row's checkbox. */
  selectAll?: ReactNode;
  /** Whether a last column holds each row's `more`. Its heading is empty, and is named by the word `actions`. */
  moreColumn?: boolean;
}

export interface CheckboxProps {
  /** Its accessible name. It is not shown. */
  label: string;
  checked: boolean | "mixed";
  tabIndex?: number;
  /** Called once for a click or for Space. `shiftKey` is that of the click. */
  onToggle: (keys: { shiftKey: boolean }) => void;
}

export interface MoreButtonProps {
  /** For the button. They name it. */
  attrs: Omit<Attrs, "onClick"> & { onClick?: (event: MouseEvent<HTMLElement>) => void };
  icon: ReactNode;
}

/** Attributes that a component must put, unchanged, on its `input`. */
interface InputAttrs {
  type?: "search";
  value: string;
  placeholder?: string;
  maxLength?: number;
  autoComplete?: "off";
  spellCheck?: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  "aria-label"?: string;
}

export interface SearchFieldProps {
  input: InputAttrs;
  icon: ReactNode;
}

export interface TextFieldProps {
  label: string;
  input: InputAttrs;
  /** Why the text is refused. It goes in an element with the role `alert`. */
  error?: string;
}

/** A dialog that a menu item opens. The runtime places it, draws the mask, and traps and returns the focus. */
export interface ModalProps {
  /** For the root. They give it its role and its name. */
  attrs: Attrs;
  title: string;
  /** For the button in the corner, if the library has one. That button is named by the word `dismiss`. */
  onClose: () => void;
  /** Its buttons, which must stay in their order. */
  footer: ReactNode;
  children: ReactNode;
}

export interface PropertiesProps {
  fields: { name: string; value: string }[];
}

export interface ToastProps {
  text: ReactNode;
  action?: { label: string; onClick: () => void };
}

export interface TreeLine {
  key: string;
  /** From 1. */
  level: number;
  /** For an element that spans this line and none of its children. */
  attrs: Attrs;
  content: ReactNode;
  children: TreeLine[];
}

export interface MenuItemRow {
  type: "item";
  /** For the item's own element, which must be focusable. */
  attrs: Attrs;
  /** Goes in an element with the class `ctx-label`. */
  label: string;
  icon?: ReactNode;
  shortcut?: string;
  /** Why the item is disabled for now. MenuItemEnd draws it. */
  reason?: string;
  toggle?: "check" | "radio";
  checked: boolean;
  submenu: boolean;
  danger: boolean;
  disabled: boolean;
  /** Other items have an icon or a mark, so this one leaves room for one. */
  inset: boolean;
}

export type MenuRow = { key: string } & (
  | MenuItemRow
  | { type: "heading"; attrs: Attrs; label: string }
  | { type: "divider" }
);

/** For a component that draws a level's rows in both engines, whose items differ. */
export interface RowsProps<T extends MenuItemRow> {
  rows: ((T & { key: string }) | Exclude<MenuRow, MenuItemRow>)[];
  Item: ComponentType<{ row: T }>;
}

/** One level of a menu: a panel holding an element of class `ctx-menu-scroll`, then the footer. */
export interface MenuProps {
  /** For the list inside `ctx-menu-scroll`. */
  attrs: Attrs;
  rows: MenuRow[];
  footer?: ReactNode;
}

interface ButtonProps {
  label: string;
  icon?: ReactNode;
  variant?: "primary" | "danger";
  onClick?: () => void;
}

export interface NavProps {
  items: { label: string; icon: ReactNode; count?: string; current: boolean }[];
}

/** The parts that a kit may leave out. Each has a plain form in fallbacks.tsx, which is drawn in its place. */
export interface OptionalParts {
  /** The inside of a confirm item's footer. The children are its two buttons, which must stay in their order. */
  Confirmation: ComponentType<{ prompt: string; children: ReactNode }>;
  /** Stands in for a list or table that has no rows left. */
  EmptyList: ComponentType<{ text: string }>;
  /** Draws every table. Without it, Table draws those that have no controls. */
  DataTable: ComponentType<DataTableProps>;
  Checkbox: ComponentType<CheckboxProps>;
  /** Opens an entry's menu, in a scene whose opener is a button. */
  MoreButton: ComponentType<MoreButtonProps>;
  SearchField: ComponentType<SearchFieldProps>;
  Modal: ComponentType<ModalProps>;
  TextField: ComponentType<TextFieldProps>;
  /** The inside of a Properties dialog, as a `dl` or a table. */
  Properties: ComponentType<PropertiesProps>;
  /** Says what was just done. The runtime places it. */
  Toast: ComponentType<ToastProps>;
  /** Takes the toast's place to say that a choice has failed. */
  ErrorToast: ComponentType<Pick<ToastProps, "text">>;
}

export interface Kit extends Partial<OptionalParts> {
  /** Themes its children for the look. It stays mounted when the look changes. */
  Provider: ComponentType<{ look: Look; children: ReactNode }>;
  /** A hook, called inside Provider. */
  useTokens: () => Tokens;
  /** Attributes that the library needs on the html element. */
  htmlAttrs?: (look: Look) => Record<string, string>;

  Card: ComponentType<CardProps>;
  Drawer: ComponentType<OverlayProps>;
  Dialog: ComponentType<OverlayProps>;
  List: ComponentType<{ children: ReactNode }>;
  Row: ComponentType<RowProps>;
  Table: ComponentType<TableProps>;
  /** Its root has the class `ctx-tree`. */
  Tree: ComponentType<{ lines: TreeLine[] }>;
  Menu: ComponentType<MenuProps>;

  Button: ComponentType<ButtonProps>;
  Chip: ComponentType<{ label: string; icon?: ReactNode; tone?: Tone }>;
  Switch: ComponentType<{ label: string; checked: boolean }>;
  Slider: ComponentType<{ label: string; value: number }>;
  Banner: ComponentType<{ text: string; tone: Tone; icon: ReactNode }>;
  Avatar: ComponentType<{ children: ReactNode }>;
  Nav: ComponentType<NavProps>;
}

/** Returns the kit with a fallback in place of each optional part that it lacks. */
export function withFallbacks(kit: Kit, fallbacks: OptionalParts): Kit & OptionalParts {
  const supplied = Object.entries(kit).filter(([, part]) => part !== undefined);
  return { ...kit, ...fallbacks, ...Object.fromEntries(supplied) };
}

export const KitContext = createContext<{ kit: Kit & OptionalParts; look: Look; words: Words } | null>(null);

function useKitContext() {
  const value = useContext(KitContext);
  if (!value) throw new Error("this component must be drawn inside a scene");
  return value;
}

export const useKit = () => useKitContext().kit;
export const useLook = () => useKitContext().look;
/** The scene's words for what it does not name itself. A kit writes no text of its own, not even an aria-label. */
export const useWords = () => useKitContext().words;

/** The sizes in pixels that a look asks for, so that they agree across libraries. */
export function sizesOf(look: Pick<Look, "spacing" | "scale">) {
  const compact = look.spacing === "compact";
  const small = look.scale === "small";
  return {
    compact,
    small,
    font: small ? 12 : 14,
    gap: compact ? 8 : 12,
    pad: compact ? 10 : 14,
    /** The height of a menu item or tree line. */
    line: (compact ? 26 : 32) + (small ? 0 : 3),
  };
}

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");
