// Draws the scene's words where they hold its labels. Each label is in a bdi, which keeps its own direction from
// reordering the sentence around it.

import { Fragment, type ReactNode } from "react";
import { useWords } from "./kit";
import { piecesOf } from "./model/words";

/** One of the scene's words, with a value in each placeholder. */
export function Phrase({ text, values }: { text: string; values: Record<string, ReactNode> }) {
  return piecesOf(text).map((piece, i) => <Fragment key={i}>{i % 2 === 0 ? piece : values[piece]}</Fragment>);
}

/** A label, or the steps of a path, in the scene's quotation marks. */
export function Quoted({ steps }: { steps: string[] }) {
  const text = steps.map((step, i) => (
    <Fragment key={steps.slice(0, i + 1).join("\n")}>
      {i > 0 && " › "}
      <bdi>{step}</bdi>
    </Fragment>
  ));
  return <Phrase text={useWords().quote} values={{ text }} />;
}

/** Joins names as the scene's language does. */
export function Names({ names }: { names: string[] }) {
  const { list } = useWords();
  const last = <bdi>{names.at(-1)}</bdi>;
  if (names.length === 1) return last;
  return <Phrase text={list} values={{ first: <Names names={names.slice(0, -1)} />, second: last }} />;
}
