// Says what the last choice did and to what, in the same way whether it was right or wrong, and offers Undo.

import { Fragment, type ReactNode } from "react";
import { useKit } from "./kit";
import type { Model } from "./model/model";
import { type SceneState, useSceneState, useStore } from "./store";

type Last = NonNullable<SceneState["last"]>;

/** It stays until the next choice. The server knows no episode, so it draws only what Undo would take back. */
export function Toast({ ofEachChoice }: { ofEachChoice: boolean }) {
  const kit = useKit();
  const store = useStore();
  const last = useSceneState((state) => state.last);
  const step = useSceneState(({ model }) => model.state.history.at(-1));
  const error = useSceneState(({ model }) => model.state.error);
  const underMenu = useSceneState(({ layers }) => layers[0]?.kind === "menu") ? "" : undefined;
  // It offers no Undo, which would tell whether the change was made.
  if (error) {
    return (
      <div key="error" className="ctx-toast-layer" role="alert" data-error="" data-under-menu={underMenu}>
        <kit.ErrorToast text={error} />
      </div>
    );
  }
  // A name changes only with a choice, so this need not follow the model.
  const told = last && <Outcome model={store.model} last={last} />;
  if (!store.view.undo) {
    return (
      ofEachChoice &&
      told && (
        <div id="ctx-choice" className="ctx-toast" role="status" data-under-menu={underMenu}>
          {told}
        </div>
      )
    );
  }
  const text = (
    <>
      {told}
      {step && !last?.undoable && (
        <>
          {told && ". "}Last change: <Path path={step.path} />
        </>
      )}
    </>
  );
  return (
    <div className="ctx-toast-layer" role="status" data-under-menu={underMenu}>
      {(told || step) && <kit.Toast text={text} action={step && { label: "Undo", onClick: () => store.undo() }} />}
    </div>
  );
}

/** Each label is in a bdi, which keeps its own direction from reordering the sentence around it. */
function Outcome({ model, last }: { model: Model; last: Last }) {
  const target = last.target === undefined ? undefined : model.withId(last.target);
  return (
    <>
      <Path path={last.path ?? []} />: {outcomeOf(last)}
      {last.subjects > 1 && ` for ${last.subjects} items`}
      {last.subjects === 1 && target && (
        <>
          {" for “"}
          <bdi>{model.name(target)}</bdi>”
        </>
      )}
    </>
  );
}

function Path({ path }: { path: string[] }) {
  return path.map((step, i) => (
    <Fragment key={path.slice(0, i + 1).join("\n")}>
      {i > 0 && " › "}
      <bdi>{step}</bdi>
    </Fragment>
  ));
}

function outcomeOf({ type, value }: Last): ReactNode {
  switch (type) {
    case "cancel":
      return "cancelled";
    case "undo":
      return "undone";
    case "check":
      return value ? "turned on" : "turned off";
    case "radio":
      return (
        <>
          set to <bdi>{value}</bdi>
        </>
      );
    default:
      return "done";
  }
}
