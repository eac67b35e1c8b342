// Puts every timer, frame and animation of the page on its clock, whichever library starts them.
//
// A library's popup opens in steps: a timer, a few frames, an animation, and then perhaps another timer. To know
// when it is at rest, the page replaces setTimeout and requestAnimationFrame with versions that keep count, and
// asks the document for its animations. It waits for them all, lets one real frame pass, and repeats until a
// frame passes in which nothing starts. In the environment it does not wait, but ends each in turn and moves the
// clock on by the time that was left. Nor does it wait for a real frame there, unless a popup shows or something has moved.

import { after, cancel, clock, expireAfter, skipsWaits, unwatchedTimeout } from "../clock";

/** Skipped after each step. It is longer than any library waits for the next key of a search. */
const pauseBetweenStepsMs = 5000;
/** A timer this long is a poll, which may never end. Floating UI has one while a popup's anchor is out of sight. */
const pollMs = 1000;

const frameMs = 16;

/** Each runs a callback that is waiting for a frame. */
const frames = new Map<number, () => void>();

const endOf = (animation: Animation) => Number(animation.effect?.getComputedTiming().endTime);
const timeLeft = (animation: Animation) =>
  animation.playbackRate > 0 ? endOf(animation) - Number(animation.currentTime) : Number(animation.currentTime);
const running = () => document.getAnimations().filter((a) => a.playState === "running" && Number.isFinite(endOf(a)));

interface Scheduler {
  postTask(run: () => void, options: { priority: "background" }): void;
}

/** Lets React finish its work, which it does in tasks. */
function yieldToOtherTasks() {
  const { scheduler } = window as unknown as { scheduler: Scheduler };
  return new Promise<void>((resolve) => scheduler.postTask(resolve, { priority: "background" }));
}

function runFrame() {
  for (const id of [...frames.keys()]) frames.get(id)?.();
}

async function waitInRealTime() {
  await clock.timersOver();
  await Promise.allSettled(running().map((animation) => animation.finished));
}

const showsPopup = () => [...document.querySelectorAll(".ctx-popup")].some((panel) => panel.checkVisibility());

/** Ends timers, animations and waits for a frame in the order in which they would have ended. It stops early, with true, at an animation's end. */
async function skipWaits(): Promise<boolean> {
  for (;;) {
    await yieldToOtherTasks();
    const timer = clock.nextTimer();
    const animations = running();
    const toTimer = timer ? timer.due - clock.now() : Infinity;
    const toFrame = frames.size > 0 ? frameMs : Infinity;
    const ms = Math.max(0, Math.min(toTimer, toFrame, ...animations.map(timeLeft)));
    if (ms === Infinity) return false;
    clock.skipped += ms;
    const ending = animations.filter((animation) => timeLeft(animation) <= ms + 1);
    for (const animation of animations) {
      if (ending.includes(animation)) animation.finish();
      else animation.currentTime = Number(animation.currentTime) + Math.sign(animation.playbackRate) * ms;
    }
    if (ending.length > 0) return true; // their events come only with a real frame
    if (toTimer <= toFrame) timer?.fire();
    else runFrame();
  }
}

/** A long timer that a key starts is no poll, but ends a search by typing, as in Radix. It must not outlive its step. */
function startTimer(ms: number, run: () => void): number {
  if (ms < pollMs) return after(ms, run);
  return window.event?.type === "keydown" ? expireAfter(ms, run) : unwatchedTimeout(run, ms);
}

/** Radix moves the focus in a timer of no length, which the next key of a text would sometimes overtake. */
function fireDueTimers() {
  for (let timer = clock.nextTimer(); timer && timer.due <= clock.now(); timer = clock.nextTimer()) timer.fire();
}

export function trackWaits() {
  const requestRealFrame = requestAnimationFrame.bind(window);
  const cancelRealFrame = cancelAnimationFrame.bind(window);
  const endFrame = (id: number) => {
    cancelRealFrame(id);
    if (frames.has(id)) clock.activity++;
    frames.delete(id);
  };
  Object.assign(window, {
    setTimeout: (run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) => startTimer(ms, () => run(...args)),
    clearTimeout: cancel,
    requestAnimationFrame(run: FrameRequestCallback) {
      const fire = (time = clock.now() - clock.skipped) => {
        endFrame(id);
        run(time + clock.skipped);
      };
      // A real frame right after a skipped one would leave React no turn between them. A library that counts
      // frames, as Ant Design does before it focuses a submenu, would then get ahead of what is drawn.
      const fireAfterReact = async () => {
        await yieldToOtherTasks();
        if (frames.has(id)) runFrame();
      };
      const id: number = requestRealFrame(skipsWaits ? fireAfterReact : fire);
      frames.set(id, fire);
      clock.activity++;
      return id;
    },
    cancelAnimationFrame: endFrame,
  });
  if (skipsWaits) {
    // A library may start its timer again until one of these has moved on, as Fluent's Tabster does.
    const realDate = Date.now;
    Date.now = () => realDate() + Math.floor(clock.skipped);
    performance.now = clock.now;
    addEventListener("keyup", fireDueTimers, { capture: true });
  }

  clock.finishWaits = async () => {
    let busy = true;
    while (busy) {
      if (!skipsWaits) await waitInRealTime();
      else if (!(await skipWaits()) && !showsPopup()) break;
      const before = clock.activity;
      // Observers, animations' events and the hover after a layout all come with a frame.
      await new Promise(requestRealFrame);
      await yieldToOtherTasks();
      busy = clock.activity !== before || clock.nextTimer() !== undefined || frames.size + running().length > 0;
    }
    if (skipsWaits) clock.skipped += pauseBetweenStepsMs;
  };
}
