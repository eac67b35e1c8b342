// What the page tells people and harnesses. They are only signs: the verdict is the server's.

import type { Report } from "./channel";
import type { View } from "./view";

declare global {
  interface Window {
    __COMPONENT_BENCH_TASK_DONE__?: boolean;
  }
}

const bannerId = "cb-success-banner";
const noticeId = "ctx-notice";
const choiceId = "ctx-choice";

function show(id: string, role: string, ...content: (string | Node)[]) {
  const element = document.getElementById(id) ?? document.body.appendChild(document.createElement("div"));
  Object.assign(element, { id, role, className: "ctx-toast" });
  element.replaceChildren(...content);
}

/** Keeps a label's own direction from reordering the sentence around it. */
const isolated = (text: string) => Object.assign(document.createElement("bdi"), { textContent: text });

/** Raises the signals that ComponentBench's harness waits for. */
export function signalSuccess(taskId: string) {
  show(bannerId, "status", "Task completed");
  document.documentElement.dataset.taskDone = "true";
  window.__COMPONENT_BENCH_TASK_DONE__ = true;
  window.dispatchEvent(new CustomEvent("componentbench:task-success", { detail: { taskId, timestamp: Date.now() } }));
}

/** Says what a choice did and to what, in the same way whether it was right or wrong. It stays until the next. */
export function showToast(view: View, event: Report) {
  const outcome = outcomeOf(event);
  if (!outcome) return;
  const steps = (event.path ?? []).flatMap((step, i) => (i === 0 ? [isolated(step)] : [" › ", isolated(step)]));
  const name = Object.values(view.targets).find(({ id }) => id === event.target)?.name ?? "";
  show(choiceId, "status", ...steps, ": ", ...outcome, " for “", isolated(name), "”");
}

function outcomeOf({ type, value }: Report): (string | Node)[] | undefined {
  switch (type) {
    case "activate":
    case "confirm":
      return ["done"];
    case "cancel":
      return ["cancelled"];
    case "check":
      return [value ? "turned on" : "turned off"];
    case "radio":
      return ["set to ", isolated(String(value))];
    default:
      return undefined;
  }
}

export function showNotice(text: string) {
  show(noticeId, "alert", text);
  const restart = document.querySelector("#ctx-header [data-restart]");
  if (restart) document.getElementById(noticeId)?.append(restart.cloneNode(true));
}

export function clearNotice() {
  document.getElementById(noticeId)?.remove();
}

export function clearSignals() {
  clearNotice();
  for (const id of [bannerId, choiceId]) document.getElementById(id)?.remove();
  delete document.documentElement.dataset.taskDone;
  delete window.__COMPONENT_BENCH_TASK_DONE__;
}
