// Pieces that every popup is made with.

import {
  createContext,
  type FocusEvent,
  type ReactNode,
  type Ref,
  use,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { openerOf } from "../dom";
import type { Point } from "../menu/anchor";
import type { PopupLevel } from "./popup";

/** Unlike a bounding box, offsets ignore the scaling of an animation. */
function layoutTop(element: Element | null): number {
  return element instanceof HTMLElement ? element.offsetTop + layoutTop(element.offsetParent) : 0;
}

/** A press on the scroll bar focuses the scroller, but a library listens for keys on the list inside it, or round it. */
function passFocusToList({ target, currentTarget }: FocusEvent<HTMLElement>) {
  if (target !== currentTarget) return;
  const list = currentTarget.querySelector(":scope > [role=menu]") ?? currentTarget.closest("[role=menu]");
  if (list instanceof HTMLElement) list.focus({ preventScroll: true });
}

/** Goes round a level's list: the part that scrolls, and then the footer. */
export function PopupBody({ level: { maxRows, footer }, children }: { level: PopupLevel; children: ReactNode }) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    const cut = box && maxRows > 0 && box.querySelectorAll<HTMLElement>("[data-row], [data-heading]")[maxRows];
    if (!cut) return;
    // The list ends half-way through the row after maxRows. A popup may be mounted before it has a size.
    const cap = () => {
      if (box.offsetHeight === 0) return;
      box.style.maxHeight = `${Math.round(layoutTop(cut) + cut.offsetHeight / 2 - layoutTop(box))}px`;
    };
    cap();
    queueMicrotask(cap); // by when a portal is in the document, and before a popup with no motion is placed
    const shown = new ResizeObserver(cap);
    shown.observe(cut);
    return () => shown.disconnect();
  }, [maxRows]);
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus on */}
      <div ref={scroller} className="ctx-menu-scroll" tabIndex={-1} onFocus={passFocusToList}>
        {children}
      </div>
      {footer}
    </>
  );
}

export const OpeningContext = createContext<{ target: string; at: Point } | null>(null);

/** What a library's trigger gives its child. */
interface TargetProps {
  ref?: Ref<HTMLElement | null>;
  onContextMenu?(event: object): void;
  onClick?(event: MouseEvent): void;
}

/**
 * Stands for the target's element as the child of a library's trigger, and hands it a right-click at the
 * menu's anchor, whatever opened the menu.
 * Wrapping the targets themselves would mark them apart from the decoys.
 */
export function Target({ ref, onContextMenu, onClick }: TargetProps) {
  const opening = use(OpeningContext);
  const [element] = useState(() => openerOf(opening?.target ?? ""));
  useImperativeHandle<HTMLElement | null, HTMLElement | null>(ref, () => element);

  const rightClick = useEffectEvent(() => {
    if (!opening) return;
    const { x, y } = opening.at;
    onContextMenu?.({ clientX: x, clientY: y, currentTarget: element, preventDefault() {} });
  });
  const click = useEffectEvent((event: MouseEvent) => onClick?.(event));
  useEffect(() => {
    queueMicrotask(rightClick); // a trigger may render at once, which React forbids inside an effect
    element?.addEventListener("click", click);
    return () => element?.removeEventListener("click", click);
  }, [element]);
  return null;
}
