// An episode's address names it, and not its place in a list, so it outlives a page that is written again.

import { type Episode, episodes } from "./data";

/** step counts from 0. */
export function addressOf({ run, task, library, seed, variant }: Episode, step = 0): string {
  const parts = {
    task: task.id,
    lib: library,
    seed,
    variant,
    run: run ? `${run + 1}` : "",
    step: step ? `${step + 1}` : "",
  };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** Gives nothing for an address that is not an episode's, and no episode for one that this page lacks. */
export function readAddress(hash: string): { episode?: Episode; step: number } | undefined {
  const asked = new URLSearchParams(hash.slice(1));
  if (!asked.has("task")) return undefined;
  const episode = episodes.find(
    ({ run, task, library, seed, variant }) =>
      task.id === asked.get("task") &&
      library === asked.get("lib") &&
      seed === asked.get("seed") &&
      variant === (asked.get("variant") ?? "") &&
      run + 1 === Number(asked.get("run") ?? 1),
  );
  return { episode, step: Number.parseInt(asked.get("step") ?? "", 10) - 1 || 0 };
}
