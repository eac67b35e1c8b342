// The one place that knows what the page is still waiting for, so that a driver can wait for it too, or skip the wait.

/**
 * Whether idle moves the clock on where it would have waited. The environment asks for that by setting this
 * global before the page's scripts run.
 */
export const skipsWaits = "__ctxserveHurry" in globalThis;

/** For waits that are no part of the scene, such as the channel's between tries. */
export const unwatchedTimeout = setTimeout.bind(globalThis);
const unwatchedClear = clearTimeout.bind(globalThis);

const timers = new Map<number, { due: number; fire(): void }>();
const expiries = new Map<number, () => void>();
let waiters: (() => void)[] = [];

export const clock = {
  /** The milliseconds by which the page's time is ahead. */
  skipped: 0,
  /** Counts the starts and ends of waits, which shows whether anything has happened since an earlier count. */
  activity: 0,
  now: (): number => Performance.prototype.now.call(performance) + clock.skipped,
  nextTimer: () => [...timers.values()].sort((a, b) => a.due - b.due)[0],
  async timersOver() {
    while (timers.size > 0) await new Promise<void>((resolve) => waiters.push(resolve));
  },
  /** Ends every wait. An engine that has more than timers to wait for replaces it. */
  async finishWaits() {
    while (skipsWaits && timers.size > 0) clock.nextTimer()?.fire();
    await clock.timersOver();
  },
};

/** Like setTimeout, but idle waits for the timer. */
export function after(ms: number, run: () => void): number {
  const fire = () => {
    cancel(id);
    run();
  };
  const id: number = unwatchedTimeout(fire, ms);
  timers.set(id, { due: clock.now() + ms, fire });
  clock.activity++;
  return id;
}

/** Like setTimeout, for something that only runs out, such as a search. Idle ends it at once rather than wait. */
export function expireAfter(ms: number, run: () => void): number {
  const id: number = unwatchedTimeout(() => {
    // Where waits are skipped, only idle ends it, so that a busy machine cannot end it early.
    if (skipsWaits) return;
    expiries.delete(id);
    run();
  }, ms);
  expiries.set(id, run);
  return id;
}

/** Cancels a timer of after or of expireAfter. */
export function cancel(id = 0) {
  unwatchedClear(id);
  expiries.delete(id);
  if (!timers.has(id)) return;
  timers.delete(id);
  clock.activity++;
  for (const wake of waiters) wake();
  waiters = [];
}

/** Resolves once nothing is left that would change the page without more input. */
export async function idle() {
  for (const [id, run] of expiries) {
    cancel(id);
    run();
  }
  await clock.finishWaits();
}
