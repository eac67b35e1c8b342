// The footer that asks a confirm item's question. It is the scene's, not the library's, so both engines share it.

import type { MouseEvent } from "react";
import { useKit } from "../kit";
import { fill } from "../model/words";
import { useStore } from "../store";
import type { Choice } from "./rows";

/** A footer or a modal can appear under the pointer, and a double-click must not answer its own question. */
export function ignoreRepeatedClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

export function Footer({ row }: { row: Choice }) {
  const { Button, Confirmation } = useKit();
  const store = useStore();
  const { prompt = fill(store.view.words.question, { item: row.name }), ok = "", cancel = "", danger } = row.item;
  return (
    <fieldset className="ctx-confirm" aria-label={prompt} onClickCapture={ignoreRepeatedClick}>
      <Confirmation prompt={prompt}>
        <Button label={cancel} onClick={() => store.answer("cancel")} />
        <Button label={ok} variant={danger ? "danger" : "primary"} onClick={() => store.answer("confirm")} />
      </Confirmation>
    </fieldset>
  );
}
