type Child = Node | string | false | undefined;
type Attributes = Record<string, string | boolean | (() => void)>;

/** Makes an element. Strings become text nodes, so no text is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export type Choice = [value: string, label: string];

export function select(label: string, choices: Choice[], input: () => void): HTMLSelectElement {
  return h("select", { "aria-label": label, input }, ...choices.map(([value, text]) => h("option", { value }, text)));
}

export function search(input: () => void): HTMLInputElement {
  return h("input", { type: "search", placeholder: "Find a task", "aria-label": "Find a task", input });
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Shows a long list a page at a time, so that the document stays small. */
export class Pager<Item> {
  readonly element: HTMLElement;
  private items: Item[] = [];
  private start = 0;
  private readonly status = h("small", { role: "status" });
  private readonly back = h("button", { class: "control", click: () => this.turn(-1) }, "Previous");
  private readonly next = h("button", { class: "control", click: () => this.turn(1) }, "Next");

  constructor(
    private readonly size: number,
    private readonly draw: (page: Item[]) => void,
  ) {
    this.element = h("div", { class: "pager" }, this.status, this.back, this.next);
  }

  /** Opens at the page that holds that index. */
  show(items: Item[], index = 0): void {
    this.items = items;
    this.start = index - (index % this.size);
    this.turn(0);
  }

  private turn(pages: number): void {
    this.start += pages * this.size;
    const total = this.items.length;
    const end = Math.min(this.start + this.size, total);
    this.status.textContent = total ? `${this.start + 1}–${end} of ${total.toLocaleString("en")}` : "Nothing matches";
    for (const button of [this.back, this.next]) button.hidden = total <= this.size;
    this.back.disabled = this.start === 0;
    this.next.disabled = end === total;
    this.draw(this.items.slice(this.start, end));
  }
}
