// Says what the last choice did and to what, in the same way whether it was right or wrong, and offers Undo.

import { useKit, useWords } from "./kit";
import type { Model } from "./model/model";
import { destinationOf, folderNamed } from "./model/places";
import { fill } from "./model/words";
import { Phrase, Quoted } from "./phrase";
import { type SceneState, useSceneState, useStore } from "./store";
import type { MenuItem, Words } from "./view";

type Last = NonNullable<SceneState["last"]>;

/** It stays until the next choice. The server knows no episode, so it draws only what Undo would take back. */
export function Toast({ ofEachChoice }: { ofEachChoice: boolean }) {
  const kit = useKit();
  const words = useWords();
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
          {told && " · "}
          <Phrase text={words.last_change} values={{ item: <Quoted steps={step.path} /> }} />
        </>
      )}
    </>
  );
  return (
    <div className="ctx-toast-layer" role="status" data-under-menu={underMenu}>
      {(told || step) && <kit.Toast text={text} action={step && { label: words.undo, onClick: () => store.undo() }} />}
    </div>
  );
}

function Outcome({ model, last }: { model: Model; last: Last }) {
  const words = useWords();
  const { path = [], subjects, value } = last;
  const target = last.target === undefined ? undefined : model.withId(last.target);
  const place = target ? destinationOf(model, target) : "";
  const folder = folderNamed(model, place);
  const values = {
    item: <Quoted steps={path} />,
    subject: subjects > 1 ? fill(words.items, { n: subjects }) : <Quoted steps={[target ? model.name(target) : ""]} />,
    value: <Quoted steps={[String(value)]} />,
    place: <Quoted steps={[folder ? model.name(folder) : place]} />,
  };
  return <Phrase text={sentenceFor(words, last, target && model.item(target, path))} values={values} />;
}

function sentenceFor(words: Words, { type, value }: Last, item: MenuItem | undefined): string {
  if (type === "cancel") return words.cancelled;
  if (type === "undo") return words.undone;
  switch (item?.kind) {
    case "check":
      return value ? words.turned_on : words.turned_off;
    case "radio":
      return words.set_to;
    case "cut":
      return words.cut;
    case "copy":
      return words.copied;
    case "paste":
      return words.pasted;
    case "rename":
      return words.renamed;
    case "create":
      return words.created;
    default:
      return words.done;
  }
}
