import { data } from "./data";
import { h } from "./dom";

/** These mirror detail in traces.go, and Trace in package results. */
export interface Detail {
  base: string;
  error: string;
  infeasible?: boolean;
  seconds: number;
  tokens: number;
  files?: Record<string, string>;
}

export interface Frame {
  screenshot?: string;
  axtree?: string;
}

export interface Point {
  x: number;
  y: number;
  kind: string;
  button?: string;
}

export interface Step extends Frame {
  action: string;
  reply?: string;
  reasoning?: string;
  error?: string;
  points?: Point[];
  seq: number;
}

export interface Hazard {
  kind: string;
  lost?: boolean;
  error?: string;
  comment?: { author: string; text: string };
}

export interface MenuEvent {
  seq: number;
  type: string;
  target?: string;
  path?: string[];
  value?: boolean | string;
  hazard?: Hazard;
}

export interface Trace {
  goal: string;
  steps: Step[];
  late?: Step;
  final?: Frame;
  events: MenuEvent[];
  verdict: { side_effects: { target: string; path: string[] }[] | null } | null;
  /** One way to the goal. Only a failure has it. */
  solution?: MenuEvent[];
  /** The solution and the events in words, where the events do not name all that they act on. */
  wanted?: string[];
  done?: string[];
  overflow?: string;
  faults?: string[];
}

type Entry = [Detail, Trace | null];

declare global {
  interface Window {
    ctxserveTraces: (chunk: number, entries: Entry[]) => void;
  }
}

const chunks = new Map<number, Entry[]>();
window.ctxserveTraces = (chunk, entries) => chunks.set(chunk, entries);

const chunkOf = (index: number) => Math.floor(index / data.chunkSize);
const addressOf = (chunk: number) => `${data.chunks}-${chunk}.js`;

/** The file that holds an episode's steps, unless the page does. */
export const traceFile = (index: number) => decodeURIComponent(addressOf(chunkOf(index)));

async function loadChunk(chunk: number): Promise<void> {
  const inline = document.getElementById(`traces-${chunk}`)?.textContent;
  if (inline) return window.ctxserveTraces(chunk, JSON.parse(inline));
  await new Promise<void>((done) =>
    document.head.append(h("script", { src: addressOf(chunk), load: done, error: done })),
  );
}

/** Resolves to nothing if the page was moved away from its folder. */
export async function loadTrace(index: number): Promise<Entry | undefined> {
  const chunk = chunkOf(index);
  if (!chunks.has(chunk)) await loadChunk(chunk);
  return chunks.get(chunk)?.[index % data.chunkSize];
}
