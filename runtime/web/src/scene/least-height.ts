import { useEffect, useRef } from "react";
import { useStore } from "../store";

/**
 * Sets --ctx-least-height on an element to the height that it has before the first change of state. A frame that
 * keeps that height does not move, nor does the shell around it, when rows are removed or filtered out.
 */
export function useLeastHeight() {
  const ref = useRef<HTMLDivElement>(null);
  const store = useStore();
  useEffect(() => {
    // A listener runs before React draws the change, and by then the fonts have loaded.
    const unsubscribe = store.subscribe(() => {
      unsubscribe();
      ref.current?.style.setProperty("--ctx-least-height", `${ref.current.getBoundingClientRect().height}px`);
    });
    return () => void unsubscribe();
  }, [store]);
  return ref;
}
