// What a screenshot shows of each control. It changes nothing.

import {
  all,
  controls,
  intersect,
  modal,
  panelOf,
  panels,
  pointOn,
  type Rect,
  rectOf,
  shown,
  texts,
  tidy,
  toast,
  visibleBox,
} from "../pagescript/dom";

const sameSize = (a: Rect, b: Rect | null) => b !== null && a.width - b.width < 1 && a.height - b.height < 1;

/** Whether the middle of a box is the element's own, and the rest is neither covered nor a tree node's child or a row's cell. */
function takesClicks(element: Element, box: Rect) {
  const under = (x: number, y: number) =>
    document.elementFromPoint(Math.floor(box.x + x * box.width), Math.floor(box.y + y * box.height));
  const owns = (hit: Element | null) =>
    element.contains(hit) && hit?.closest(".ctx-surface") === element.closest(".ctx-surface");
  const shares = [0.2, 0.35, 0.5, 0.65, 0.8];
  return under(0.5, 0.5)?.closest(controls) === element && shares.every((x) => shares.every((y) => owns(under(x, y))));
}

/** What a control is, if its label and role do not say. */
function partOf(element: Element) {
  if (element.matches('input:is([type="text"], [type="search"], :not([type]))')) return "field";
  if (element.closest("[data-control]") || element.matches(".ctx-surface")) return "";
  const isCheckbox = element.matches('[type="checkbox"], [role="checkbox"]');
  if (element.closest("thead")) return isCheckbox ? "select all" : "heading";
  if (isCheckbox) return "checkbox";
  return element.matches('.ctx-surface [aria-haspopup="menu"]') ? "opener" : "";
}

/** Whether a text is a control's own. A list is a control, but owns only its title. */
function isOfControl(holder: Element) {
  const control = holder.closest(`${controls}, [data-control]`);
  const isList = control?.matches('[data-kind="box"] > .ctx-surface');
  return isList ? control?.querySelector(".ctx-heading")?.contains(holder) : control !== null;
}

export function describeControls() {
  const menus = panels();
  const overlays = all(`${toast}, .ctx-selection-status`).filter(shown);
  const dialog = modal();
  const level = (node: Node) => menus.findLastIndex((menu) => menu.contains(node)) + 1;
  const covered = (node: Node, box: Rect) =>
    dialog
      ? !dialog.contains(node)
      : [...menus.slice(level(node)), ...overlays].some(
          (cover) => !cover.contains(node) && intersect(cover.getBoundingClientRect(), box),
        );

  /** A text's words, unless a part of them is cut off or covered. */
  const read = (text: Text | undefined) => {
    if (!text?.parentElement || !shown(text.parentElement)) return "";
    const range = document.createRange();
    range.selectNodeContents(text);
    const [box, port] = [range.getBoundingClientRect(), visibleBox(text.parentElement)];
    const part = intersect(box, port);
    // A line's box may be taller than its element.
    return part && box.width - part.width < 1 && part.height > 0.8 * box.height && !covered(text, box)
      ? tidy(text.data)
      : "";
  };
  const first = (element: Element | null | undefined) => (element ? [...texts(element)][0] : undefined);

  /** The heading of the group or the titled box that holds an element. */
  const heading = (element: Element) => {
    if (element.role === "menuitemradio") {
      const before = (each: Element) => each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      return first(all("[data-heading]", menus[level(element) - 1]).findLast(before));
    }
    if (element.closest(".ctx-confirm")) return first(element.closest(".ctx-confirm"));
    const card = element.parentElement?.closest('[data-kind="box"] > .ctx-card');
    return level(element) ? undefined : first(card?.querySelector(".ctx-heading"));
  };

  const navigates = (element: Element) => element.closest('[role="navigation"]') !== null;

  const isMenuRow = (element: Element) => element.matches('[role^="menuitem"]');

  /** Whether all of a menu's rows show, and it has no heading or footer that could be counted with them. */
  const isPlain = menus.map(
    (menu) =>
      [...texts(menu)].every((text) => panelOf(text) !== menu || text.parentElement?.closest('[role^="menuitem"]')) &&
      all('[role^="menuitem"]', menu).every(
        (row) => sameSize(row.getBoundingClientRect(), visibleBox(row)) && read(first(row)),
      ),
  );

  const cellsOf = (row: Element) => {
    const headings = row.closest("table")?.querySelectorAll("th");
    return (row instanceof HTMLTableRowElement ? [...row.cells] : [])
      .map((cell) => ({ heading: read(first(headings?.[cell.cellIndex])), text: read(first(cell)) }))
      .filter((cell) => cell.heading && cell.text);
  };

  const hasIcon = (element: Element) => {
    const [icon, label] = [all("svg", element).find(shown), first(element)];
    const leads = icon && label && icon.compareDocumentPosition(label) & Node.DOCUMENT_POSITION_FOLLOWING;
    return Boolean(leads) && element.role === "menuitem";
  };

  const describe = (element: HTMLElement, box: Rect) => {
    const slot = element.closest("[data-control]");
    const cell = element.closest("td");
    // A library may stretch a switch's unseen input beyond the track, which then clips it.
    const whole = slot ?? element;
    const part = partOf(element);
    // An empty field shows its label.
    const hint = element instanceof HTMLInputElement && !element.value && !dialog ? tidy(element.placeholder) : "";
    return {
      id: element.id,
      box: rectOf(box),
      clear:
        sameSize(whole.getBoundingClientRect(), visibleBox(whole)) &&
        !covered(element, box) &&
        takesClicks(element, box),
      disabled: element.ariaDisabled === "true" || element.matches(":disabled"),
      popup: element.ariaHasPopup !== null,
      expanded: element.ariaExpanded === "true",
      level: level(element),
      navigates: navigates(element),
      part,
      owner: part === "opener" || part === "checkbox" ? (element.closest(".ctx-surface")?.id ?? "") : "",
      inDialog: dialog?.contains(element) ?? false,
      label: hint || tidy(first(whole)?.data),
      legible: [hint, ...[...texts(whole)].map(read)].filter(Boolean),
      heading: tidy(heading(element)?.data),
      headingLegible: read(heading(element)) !== "",
      texts: [...texts(whole)].map(({ data }) => tidy(data)),
      cells: cellsOf(element),
      isMenuRow: isMenuRow(element),
      hasIcon: hasIcon(element),
      isInPlainMenu: isPlain[level(element) - 1] ?? false,
      cellLegible:
        cell !== null &&
        read(first(cell.parentElement)) !== "" &&
        read(first(cell.closest("table")?.querySelectorAll("th")[cell.cellIndex])) !== "",
    };
  };

  // A menu may take the focus, but is no rival of its first item.
  const found = all(`:is(${controls}):not([role="menu"])`).flatMap((element) => {
    const box = visibleBox(element);
    // What a menu or its backdrop keeps from the mouse can still be seen, and so be mistaken for another.
    return box && (shown(element) || pointOn(element, box)) ? [describe(element, box)] : [];
  });
  // Plain text may look like a control, too.
  const plain = [...texts(document.body)].flatMap(({ parentElement: holder, data }) =>
    holder && !isOfControl(holder) && shown(holder) && visibleBox(holder)
      ? [
          {
            label: tidy(data),
            level: level(holder),
            navigates: navigates(holder),
            heading: tidy(heading(holder)?.data),
          },
        ]
      : [],
  );
  return { width: innerWidth, controls: [...found, ...plain] };
}
