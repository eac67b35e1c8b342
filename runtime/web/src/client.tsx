// The entry point for the browser.

import { flushSync } from "react-dom";
import { hydrateRoot } from "react-dom/client";
import { App, htmlAttrs } from "./app";
import { Channel, type Report } from "./channel";
import { idle } from "./clock";
import { Controls } from "./controls";
import { closest } from "./dom";
import type { Engine } from "./engine";
import { fontFault, fontsLoaded, loadFontOf } from "./fonts";
import type { Kit } from "./kit";
import { listenForOpeners, openByClick } from "./menu/openers";
import { markMenuOwner } from "./menu/owner";
import { listenInModal } from "./modal";
import { redrawIfStale } from "./redraw";
import { listenInScene } from "./scene-input";
import { sharedEngine } from "./shared/engine";
import { clearSignals, showNotice } from "./signals";
import { SceneStore } from "./store";
import type { Episode, View } from "./view";
import "./styles/page.css";
import "./styles/screen.css";
import "./styles/shell.css";
import "./styles/nodes.css";
import "./styles/menu.css";
import "./styles/parts.css";
import "./styles/brand.css";

/** What a program that drives the page may call. */
interface PageControl {
  /** Resolves once nothing is pending and the server has every event: with "", or else with what went wrong. */
  settled(): Promise<string>;
  /** Turns the page into another episode, without a navigation. An empty url keeps the address. */
  swap(view: View, episode: Episode, url: string): void;
}

declare global {
  interface Window {
    __ctxserve?: PageControl;
    /** A click that asked for a menu before this script ran. The document keeps it. */
    __ctxserveEarly?: MouseEvent;
  }
}

/** All that lives for one episode. */
class Session {
  readonly channel: Channel;
  readonly store: SceneStore;
  readonly controls: Controls;
  /** Set when React has given up on the scene. */
  crash = "";
  private readonly ended = new AbortController();
  private hasSettled = false;

  constructor(
    readonly view: View,
    readonly episode: Episode | null,
    engine: Engine,
  ) {
    this.channel = new Channel(episode, view.words.task_completed, this.ended.signal, (strike, later) =>
      flushSync(() => this.store.takeStrike(strike, later)),
    );
    const report = (event: Report) => this.channel.send(event);
    this.store = new SceneStore(view, report);
    this.controls = new Controls(report, this.ended.signal);
    listenForClaims(report, this.ended.signal);
    listenInModal(this.store, this.ended.signal);
    listenForOpeners(this.store, this.ended.signal);
    listenInScene(this.store, this.ended.signal);
    engine.listen(this.store, this.ended.signal);
    markMenuOwner(this.store, this.ended.signal);
  }

  /** Starts once the scene is drawn, with what the server's HTML could not know. */
  begin() {
    this.controls.watch();
    const last = this.episode?.last;
    if (last) flushSync(() => this.store.recall(last));
  }

  async settled(): Promise<string> {
    const wasStruck = this.channel.struck;
    await idle();
    await this.controls.idle();
    await fontsLoaded();
    if (!this.hasSettled) redrawIfStale();
    this.hasSettled = true;
    const fault = (await this.channel.drained()) || this.crash || fontFault(this.view.look);
    // A hazard may have closed a menu, or drawn text whose font is yet to load.
    return !fault && this.channel.struck !== wasStruck ? this.settled() : fault;
  }

  end() {
    this.ended.abort();
  }
}

/** A person ends an episode with a button outside the scene. Pressing it must not close a menu that the goal wants open. */
function listenForClaims(report: (event: Report) => void, signal: AbortSignal) {
  const listener = (event: MouseEvent) => {
    const claim = closest(event, "[data-claim]")?.dataset.claim;
    if (!claim) return;
    if (event.type === "click") return report({ type: "finish", value: claim });
    if (event.type === "mousedown") event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, listener, { capture: true, signal });
  }
}

function embedded<T>(id: string): T | null {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** Leaves alone those that stay, since even setting the same language restyles the whole page. */
function changeAttrs(element: Element, from: Record<string, string>, to: Record<string, string>) {
  for (const name of Object.keys(from)) {
    if (!(name in to)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(to)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Returns a function that reports what was typed before hydration, which React takes no note of. */
function keepEarlyTyping(store: SceneStore) {
  const [filter, draft] = ["[data-kind=search] input", ".ctx-modal input"].map(
    (field) => document.querySelector<HTMLInputElement>(field)?.value,
  );
  return () => {
    if (filter !== undefined) store.setFilter(filter);
    if (draft !== undefined) store.setDraft(draft);
  };
}

/** Hydrates the server's HTML with the kit. A plugin's src/client.tsx calls it once. */
export function start(kit: Kit, engine = sharedEngine) {
  const html = document.documentElement;
  const main = document.querySelector("main");
  const firstView = embedded<View>("ctx-data");
  if (!main || !firstView) throw new Error("the page holds no scene");

  // It holds what the screen does not show, such as properties, and a harness may read the DOM.
  document.getElementById("ctx-data")?.remove();

  let generation = 0;
  let session = new Session(firstView, embedded<Episode>("ctx-episode"), engine);
  const app = () => (
    <App
      kit={kit}
      view={session.view}
      store={session.store}
      generation={generation}
      Menu={engine.Menu}
      toasts={session.episode?.toasts}
    />
  );
  const onUncaughtError = (error: unknown) => {
    session.crash = `The page failed: ${error}`;
    showNotice(session.crash);
    reportError(error);
  };
  const reportEarlyTyping = keepEarlyTyping(session.store);
  const root = flushSync(() => hydrateRoot(main, app(), { onUncaughtError }));
  session.begin();
  reportEarlyTyping();

  window.__ctxserve = {
    settled: () => session.settled(),
    swap(view, episode, url) {
      session.end();
      clearSignals();
      document.getElementById("ctx-episode")?.remove();
      changeAttrs(html, htmlAttrs(kit, session.view.look), htmlAttrs(kit, view.look));
      html.dataset.episode = episode.id;
      if (url) history.replaceState(null, "", url);
      loadFontOf(view.look);
      session = new Session(view, episode, engine);
      generation++;
      flushSync(() => root.render(app()));
      session.begin();
      getSelection()?.removeAllRanges();
      scrollTo(0, 0);
    },
  };

  if (window.__ctxserveEarly) openByClick(session.store, window.__ctxserveEarly);
  delete window.__ctxserveEarly;
  void fontsLoaded().then(() => {
    if (!session.crash) html.dataset.ready = "true";
  });
}
