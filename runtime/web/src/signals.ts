// What the page tells people and harnesses. They are only signs: the verdict is the server's.

declare global {
  interface Window {
    __COMPONENT_BENCH_TASK_DONE__?: boolean;
  }
}

const bannerId = "cb-success-banner";
const noticeId = "ctx-notice";

function show(id: string, role: string, text: string) {
  const element = document.getElementById(id) ?? document.body.appendChild(document.createElement("div"));
  Object.assign(element, { id, role, className: "ctx-toast" });
  // It is outside the scene, and a font of the machine's would make its pixels differ between machines.
  const scene = document.querySelector("main .ctx-root");
  if (scene) element.style.fontFamily = getComputedStyle(scene).fontFamily;
  element.replaceChildren(text);
}

/** Raises the signals that ComponentBench's harness waits for. */
export function signalSuccess(taskId: string, text: string) {
  show(bannerId, "status", text);
  document.documentElement.dataset.taskDone = "true";
  window.__COMPONENT_BENCH_TASK_DONE__ = true;
  window.dispatchEvent(new CustomEvent("componentbench:task-success", { detail: { taskId, timestamp: Date.now() } }));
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
  document.getElementById(bannerId)?.remove();
  delete document.documentElement.dataset.taskDone;
  delete window.__COMPONENT_BENCH_TASK_DONE__;
}
