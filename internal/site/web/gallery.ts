// Shows each card's page while the card is near the window, and filters the cards in place.

/** Browsers allow six connections to a server, and a task that is opened needs some of them. */
const atOnce = 2;
const waiting = new Set<HTMLElement>();
const loading = new Set<HTMLElement>();

/** Enlarges a card that is alone on its page, which would be a speck. */
function closeIn({ contentDocument: page, style, clientWidth, clientHeight }: HTMLIFrameElement) {
  const card = page?.querySelector("[data-frame=card]")?.getBoundingClientRect();
  if (!card || page?.querySelector(".ctx-top-bar")) return;
  const margin = 80;
  const zoom = Math.max(1, Math.min(2.4, clientWidth / (card.width + margin), clientHeight / (card.height + margin)));
  const shift = (middle: number, size: number) => -Math.max(0, Math.min(middle - size / zoom / 2, size - size / zoom));
  const [x, y] = [shift(card.x + card.width / 2, clientWidth), shift(card.y + card.height / 2, clientHeight)];
  style.transform = `scale(${zoom}) translate(${x}px, ${y}px)`;
}

function loadMore() {
  const inSight = (box: HTMLElement) =>
    box.getBoundingClientRect().top < innerHeight && box.getBoundingClientRect().bottom > 0;
  for (const box of [...waiting].sort((a, b) => Number(inSight(b)) - Number(inSight(a)))) {
    if (loading.size >= atOnce) return;
    waiting.delete(box);
    loading.add(box);
    const frame = Object.assign(document.createElement("iframe"), { src: box.dataset.page, title: "Preview" });
    frame.addEventListener("load", () => {
      frame.className = "loaded";
      closeIn(frame);
      loading.delete(box);
      loadMore();
    });
    box.append(frame);
  }
}

const near = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const box = target as HTMLElement;
      // Each frame is a whole document, so those far away are let go.
      box.replaceChildren();
      loading.delete(box);
      if (isIntersecting) waiting.add(box);
      else waiting.delete(box);
    }
    loadMore();
  },
  { rootMargin: "50% 0px" },
);

const fit = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries)
    (target as HTMLElement).style.setProperty("--width", `${contentRect.width}`);
});

function watchPreviews() {
  near.disconnect();
  fit.disconnect();
  waiting.clear();
  loading.clear();
  for (const box of document.querySelectorAll(".preview")) {
    near.observe(box);
    fit.observe(box);
  }
}
watchPreviews();

const controls = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("form [name]")];
let listed = location.search;
let fetching = new AbortController();

/** Lists the tasks of the page's address. The controls stay, and so keep the focus. */
async function list() {
  if (listed === location.search) return;
  listed = location.search;
  fetching.abort();
  fetching = new AbortController();
  const { signal } = fetching;
  try {
    const fresh = new DOMParser().parseFromString(await (await fetch(location.href, { signal })).text(), "text/html");
    for (const id of ["count", "results"]) {
      document.getElementById(id)?.replaceChildren(...(fresh.getElementById(id) as HTMLElement).childNodes);
    }
    watchPreviews();
  } catch {
    if (!signal.aborted) location.reload(); // which shows what is wrong
  }
}

let lastUsed: EventTarget | null = null;

addEventListener("input", ({ target }) => {
  const query = `${new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]))}`;
  // Back undoes a whole search, and not each letter of it.
  const typing = target === lastUsed && target instanceof HTMLInputElement;
  history[typing ? "replaceState" : "pushState"](null, "", location.pathname + (query && `?${query}`));
  lastUsed = target;
  void list();
});
addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", () => {
  lastUsed = null;
  for (const control of controls) control.value = new URLSearchParams(location.search).get(control.name) ?? "";
  void list();
});

export {};
