// Sends events to the server: in order, one request at a time, until they are acknowledged.

import { skipsWaits, unwatchedTimeout } from "./clock";
import { clearNotice, showNotice, signalSuccess } from "./signals";
import type { Episode, LastChoice, SceneEvent, Strike } from "./view";

/** An event before it is numbered. */
export type Report = Omit<SceneEvent, "seq">;

/** The server's word that a hazard has struck an event. It has taken none of those after that one. */
export type Struck = Strike & { last?: LastChoice };

const maxBatch = 32;
const requestTimeoutMs = 10_000;
/** The pause after each failed try. The last one repeats, and by then the page says so. */
const retryDelaysMs = [50, 150, 400, 1000];
const unreachableNotice = "The server is not answering, so nothing is being recorded. Still trying…";
const behindNotice = "This episode has moved on in another page. Reload to catch up.";

export class Channel {
  private unacknowledged: SceneEvent[] = [];
  /** The last keystroke of an action that is still under way. */
  private typing?: Report;
  private seq: number;
  private lastSent = 0;
  private done = false;
  private sending = false;
  private refused = false;
  private fault = "";
  /** A strike that the page is yet to show. Nothing is sent meanwhile. */
  private strike?: Struck;
  /** Whether a hazard has changed the page. */
  struck = false;
  private waiters: ((fault: string) => void)[] = [];

  /** With no episode the page works, and reports nothing. onStrike must report again whichever of the later events still hold. */
  constructor(
    private readonly episode: Episode | null,
    private readonly successText: string,
    private readonly ended: AbortSignal,
    private readonly onStrike: (strike: Struck, later: Report[]) => void,
  ) {
    this.seq = episode?.seq ?? 0;
    if (!episode) return;
    if (episode.done) this.succeed(episode);
    if (episode.open) this.send({ type: "close" });
    addEventListener("pagehide", () => this.sendLast(episode), { signal: ended });
  }

  /** Each keystroke gives a field's whole text. The environment says when an action is over, so there only its last is sent. */
  send(event: Report) {
    if (event.type !== this.typing?.type) this.endTyping();
    if (skipsWaits && (event.type === "input" || event.type === "filter")) this.typing = event;
    else this.enqueue(event);
  }

  private endTyping() {
    if (this.typing) this.enqueue(this.typing);
    this.typing = undefined;
  }

  private enqueue(event: Report) {
    if (!this.episode || this.refused) return;
    this.unacknowledged.push({ seq: ++this.seq, ...event });
    if (!this.sending) void this.sendAll(this.episode);
  }

  /** Resolves with "" once every event is acknowledged, or with the reason why they are not. */
  drained(): Promise<string> {
    this.endTyping();
    this.showStrike();
    if (this.fault || !this.sending) return Promise.resolve(this.fault);
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  private async sendAll(episode: Episode) {
    this.sending = true;
    await Promise.resolve(); // the events of one input travel together
    let failures = 0;
    while (this.unacknowledged.length > 0 && !this.refused && !this.strike && !this.ended.aborted) {
      const answered = await this.post(episode);
      if (answered) {
        failures = 0;
        continue;
      }
      failures++;
      if (failures === retryDelaysMs.length) this.fail(unreachableNotice);
      const delay = retryDelaysMs[Math.min(failures, retryDelaysMs.length) - 1];
      await new Promise((resolve) => unwatchedTimeout(resolve, delay));
    }
    this.sending = false;
    this.wake();
  }

  /** Returns false if the request is worth repeating. */
  private async post(episode: Episode): Promise<boolean> {
    try {
      const response = await fetch(episode.events, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: this.batch(),
        signal: AbortSignal.timeout(requestTimeoutMs),
      });
      const text = await response.text();
      if (this.ended.aborted) return true;
      if (response.ok) return this.acknowledge(episode, JSON.parse(text));
      if (response.status >= 500 || response.status === 408 || response.status === 429) return false;
      this.refused = true;
      this.fail(`This page no longer counts: ${errorMessage(text) ?? `the server answered ${response.status}`}`);
      return true;
    } catch {
      return false;
    }
  }

  private acknowledge(episode: Episode, reply: Pick<Episode, "seq" | "done"> & { strike?: Struck }): boolean {
    // Events that were not in this request stay queued even if the server is
    // ahead, so that a second tab's conflicting events come to light.
    const taken = reply.strike?.seq ?? Math.min(reply.seq, this.lastSent);
    const arrived = this.unacknowledged.filter((event) => event.seq <= taken);
    if (arrived.length === 0) return false;
    this.unacknowledged.splice(0, arrived.length);
    if (this.fault) clearNotice();
    this.fault = "";
    if (reply.done) this.succeed(episode);
    dispatchEvent(new Event("ctxserve:acknowledged")); // a person's bar listens
    this.strike = reply.strike;
    if (!this.strike && reply.seq > this.seq) this.fail(behindNotice);
    // The environment's actions must not race the answer, so there it shows once the action is over.
    if (!skipsWaits || this.waiters.length > 0) this.showStrike();
    return true;
  }

  private showStrike() {
    const { strike } = this;
    if (!strike) return;
    this.endTyping();
    const later = this.unacknowledged.splice(0).map(({ seq: _, ...event }) => event);
    this.strike = undefined;
    this.struck = true;
    this.seq = strike.seq + 1; // the hazard has taken a number
    this.onStrike(strike, later);
  }

  private batch(): string {
    const events = this.unacknowledged.slice(0, maxBatch);
    this.lastSent = events.at(-1)?.seq ?? 0;
    return JSON.stringify({ events });
  }

  /** A request in flight dies with the page, and a beacon does not. Repeats are harmless. */
  private sendLast(episode: Episode) {
    this.showStrike();
    this.endTyping();
    if (this.unacknowledged.length > 0 && !this.refused) navigator.sendBeacon(episode.events, this.batch());
  }

  private succeed(episode: Episode) {
    if (!this.done) signalSuccess(episode.task, this.successText);
    this.done = true;
  }

  private fail(fault: string) {
    if (this.ended.aborted) return;
    this.fault = fault;
    showNotice(fault);
    this.wake();
  }

  private wake() {
    for (const resolve of this.waiters.splice(0)) resolve(this.fault);
  }
}

function errorMessage(body: string): string | undefined {
  try {
    return (JSON.parse(body) as { error?: { message?: string } }).error?.message;
  } catch {
    return undefined;
  }
}
