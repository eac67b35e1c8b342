// The scene's body as events have left it.

import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { fontsLoaded } from "../fonts";
import { useWords } from "../kit";
import { arrangedBody, elementsIn } from "../model/arrange";
import { type Model, nothingChanged } from "../model/model";
import { fill } from "../model/words";
import { useSceneState, useStore } from "../store";
import type { SceneNode, View } from "../view";
import { Nodes } from "./nodes";
import { MarksContext } from "./surface";

export function Body({ view }: { view: View }) {
  // Most scenes cannot change, and no choice draws theirs again.
  const canChange = useMemo(() => view.uses_facts || view.selection || hasListControls(view.body), [view]);
  return canChange ? <ChangingBody /> : <FixedBody view={view} />;
}

/** Only a hazard can change it. */
function FixedBody({ view }: { view: View }) {
  const store = useStore();
  const order = useSceneState(({ model }) => model.state.order);
  const nodes = useMemo(() => (order ? arrangedBody(store.model) : view.body), [order, store, view]);
  return <Nodes nodes={nodes} />;
}

function hasListControls(nodes: SceneNode[]): boolean {
  return nodes.some((node) => {
    if (node.kind === "box") return hasListControls(node.children);
    return node.kind === "search" || (node.kind === "table" && node.sortable);
  });
}

function ChangingBody() {
  const { ref, model } = useStartingHeight(useSceneState((state) => state.model));
  const nodes = useMemo(() => arrangedBody(model), [model]);
  const { selection, clipboard } = model.state;
  const marks = useMemo(
    () => ({ selected: new Set(selection), cut: new Set(clipboard?.cut ? clipboard.elements : []) }),
    [selection, clipboard],
  );
  useLayoutEffect(() => {
    if (model.index.view.selection) markSelectedTreeItems();
  });
  return (
    <div ref={ref} className="ctx-column">
      <MarksContext value={marks}>
        <Nodes nodes={nodes} />
      </MarksContext>
      {model.index.view.selection && <SelectionStatus selection={selection} nodes={nodes} />}
    </div>
  );
}

/** A library puts the role treeitem on a line or around it, where no attribute of ours may reach. */
function markSelectedTreeItems() {
  for (const line of document.querySelectorAll(".ctx-tree-line")) {
    line.closest("[role=treeitem]")?.setAttribute("aria-selected", String(line.hasAttribute("data-selected")));
    line.closest("[role=tree]")?.setAttribute("aria-multiselectable", "true");
  }
}

function SelectionStatus({ selection, nodes }: { selection: string[]; nodes: SceneNode[] }) {
  const words = useWords();
  const shown = new Set(elementsIn(nodes));
  const hidden = selection.filter((element) => !shown.has(element)).length;
  return (
    <p className="ctx-selection-status" role="status">
      {selection.length > 0 &&
        fill(hidden > 0 ? words.selected_hidden : words.selected, { n: selection.length, hidden })}
    </p>
  );
}

/**
 * Keeps the body at least as tall as it began, so that the frame and the shell stay put when rows go.
 * A page that is loaded in a later state draws the first one to measure it, between two frames.
 * It returns the model to draw.
 */
function useStartingHeight(current: Model) {
  const store = useStore();
  const ref = useRef<HTMLDivElement>(null);
  const [start, setStart] = useState<Model>();
  useLayoutEffect(() => {
    void fontsLoaded().then(() => {
      const body = ref.current;
      if (!body) return;
      const { changed, filter } = store.model.state;
      if (Object.keys(changed).length > 0 || filter) flushSync(() => setStart(store.model.with(nothingChanged)));
      body.style.minHeight = `${body.getBoundingClientRect().height}px`;
      flushSync(() => setStart(undefined));
    });
  }, [store]);
  return { ref, model: start ?? current };
}
