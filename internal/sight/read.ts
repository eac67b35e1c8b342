// Reads the words that a screenshot of the page shows. It changes nothing.

import {
  all,
  intersect,
  modal,
  panels,
  scrolls,
  shown,
  texts,
  tidy,
  toast,
  viewport,
  visibleBox,
} from "../pagescript/dom";

/** How a text shows: not at all, cut short on its line, or in full. */
type Legibility = "hidden" | "cut" | "full";

/** Which way the wheel would bring a row towards the middle of its list: 1 for down, -1 for up, or 0 if it cannot. */
function towardsMiddle(row: Element) {
  let list = row.parentElement;
  while (list && !(scrolls(list) && list.scrollHeight > list.clientHeight)) list = list.parentElement;
  if (!list) return 0;
  const [box, port] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  if (box.top + box.bottom < port.top + port.bottom) return list.scrollTop > 0 ? -1 : 0;
  return list.scrollTop + list.clientHeight < list.scrollHeight - 1 ? 1 : 0;
}

/** With everything, it reads what an accessibility tree lists, which includes what is covered or scrolled away. */
export function read(everything: boolean) {
  const [menus, dialog] = [panels(), modal()];
  const toasts = all(toast).filter(shown);
  const layers = [...all(".ctx-selection-status").filter(shown), ...toasts, ...menus, ...(dialog ? [dialog] : [])];
  const boxes = layers.map((layer) => layer.getBoundingClientRect());

  const legibility = (text: Text): Legibility => {
    const holder = text.parentElement;
    if (!holder) return "hidden";
    if (everything) return shown(holder) && (!dialog || dialog.contains(holder)) ? "full" : "hidden";
    const range = document.createRange();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    const part = intersect(box, viewport()) && shown(holder) && intersect(box, visibleBox(holder));
    // A line's box is taller than its letters.
    if (!part || part.height < 0.65 * box.height) return "hidden";
    const isCovered = boxes.slice(layers.findLastIndex((layer) => layer.contains(text)) + 1).some((cover) => {
      const shared = intersect(cover, box);
      return shared && shared.width > 3 && shared.height > 0.35 * box.height;
    });
    if (isCovered) return "hidden";
    return box.width - part.width < 2 ? "full" : "cut";
  };

  const rows = new Map<Element, { id: string; texts: string[]; whole: boolean }>();
  const items = new Map<Element, { texts: string[]; group: string; checked: string }>();
  const view = { dialog: [] as string[], other: [] as string[] };
  let heading = "";
  for (const surface of all(".ctx-surface")) rows.set(surface, { id: surface.id, texts: [], whole: true });
  for (const text of texts(document.body)) {
    const holder = text.parentElement;
    if (!holder || holder.closest("script, style") || toasts.some((each) => each.contains(text))) continue;
    const [how, words] = [legibility(text), tidy(text.data)];
    const item = holder.closest('[role^="menuitem"]');
    const inMenu = menus.some((menu) => menu.contains(text));
    const surface = inMenu || dialog?.contains(text) ? null : holder.closest(".ctx-surface");
    const row = surface && rows.get(surface);
    if (inMenu && !item) heading = words;
    if (row && how === "hidden" && shown(holder) && holder.getBoundingClientRect().width > 1) row.whole = false;
    if (how !== "full") continue;
    if (item) {
      const group = item.role === "menuitemradio" ? heading : "";
      items.set(item, { texts: [...(items.get(item)?.texts ?? []), words], group, checked: item.ariaChecked ?? "" });
    } else if (row) row.texts.push(words);
    else view[dialog?.contains(text) ? "dialog" : "other"].push(words);
  }
  for (const field of all('input:not([type="checkbox"], [type="range"], [type="hidden"])')) {
    if (field instanceof HTMLInputElement && (everything || visibleBox(field))) {
      view[dialog?.contains(field) ? "dialog" : "other"].push(tidy(field.value || field.placeholder));
    }
  }

  const inSight = [...rows].flatMap(([surface, row]) => {
    const box = everything || intersect(surface.getBoundingClientRect(), viewport()) ? visibleBox(surface) : null;
    if (!box && !everything) return [];
    // A tall pane never shows whole.
    const whole = row.whole || (row.texts.length > 0 && (box?.height ?? 0) > 160);
    return [{ ...row, whole, scroll: whole ? 0 : towardsMiddle(surface) }];
  });
  // biome-ignore lint/performance/useDomNodeTextContent: the toast's parts are joined as they are drawn
  const told = toasts.map((each) => tidy(each.innerText)).join(" ");
  return { ...view, rows: inSight, items: [...items.values()], toast: told };
}
