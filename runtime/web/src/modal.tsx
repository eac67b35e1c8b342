// The dialog that a menu item opens. A kit draws it; its focus and keys are the same in every library and engine.

import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { closest, openerOf } from "./dom";
import { useKit, useWords } from "./kit";
import { type ModalLayer, modalIn } from "./layers";
import { ignoreRepeatedClick } from "./menu/footer";
import { ownValue } from "./model/facts";
import { asksForName, labelFor, withoutEllipsis } from "./model/menus";
import type { Model } from "./model/model";
import { maxTextLength } from "./model/text";
import { fill } from "./model/words";
import { Names, Phrase } from "./phrase";
import { problemIn, type SceneStore, useSceneState, useStore } from "./store";

const dialog = () => document.querySelector<HTMLElement>(".ctx-modal");

/** Keeps all input from its children while a modal is open, and draws that modal over them. */
export function WithModal({ children }: { children: ReactNode }) {
  const modal = useSceneState(({ layers }) => modalIn(layers));
  useModalFocus(modal?.target.element);
  return (
    <>
      <div inert={modal !== undefined}>{children}</div>
      {modal && <Modal modal={modal} />}
    </>
  );
}

/** Moves the focus into a modal as it opens, and back to its target once that is no longer inert. */
function useModalFocus(element: string | undefined) {
  const previous = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (element) focusModal();
    else if (previous.current) openerOf(previous.current)?.focus({ preventScroll: true });
    previous.current = element;
  }, [element]);
}

/** With no field, the focus starts on the button that changes nothing. */
function focusModal() {
  const field = dialog()?.querySelector("input");
  (field ?? dialog()?.querySelector<HTMLElement>(".ctx-footer button"))?.focus({ preventScroll: true });
  field?.select();
}

function Modal({ modal }: { modal: ModalLayer }) {
  const kit = useKit();
  const store = useStore();
  const model = useSceneState((state) => state.model);
  const { item, target } = modal;
  const title = withoutEllipsis(labelFor(item, model.subjects(target).length));
  const close = () => store.closeModal();
  const footer = (
    <div className="ctx-footer">
      <kit.Button label={item.cancel ?? ""} onClick={item.ok ? () => store.answer("cancel") : close} />
      {item.ok && (
        <kit.Button
          label={item.ok}
          variant={item.danger ? "danger" : "primary"}
          onClick={() => store.answer("confirm")}
        />
      )}
    </div>
  );
  const attrs = { className: "ctx-modal", role: "dialog", "aria-modal": true, "aria-label": title, tabIndex: -1 };
  return (
    <Mask onClose={close}>
      <kit.Modal attrs={attrs} title={title} onClose={close} footer={footer}>
        {asksForName(item) ? <NameField model={model} modal={modal} /> : <Statement model={model} modal={modal} />}
      </kit.Modal>
    </Mask>
  );
}

/** Only a click that begins and ends on the mask closes the modal, and not a drag that selects text. */
function Mask({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  const pressed = useRef(false);
  const onMouseDown = (event: MouseEvent) => {
    pressed.current = event.target === event.currentTarget;
    // The second press of a double-click on the item must leave the focus, and the selected text, as they are.
    if (pressed.current || (event.detail > 1 && !(event.target instanceof HTMLInputElement))) event.preventDefault();
  };
  const onClick = (event: MouseEvent) => {
    if (pressed.current && event.target === event.currentTarget) onClose();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: Escape does the same
    <div className="ctx-modal-layer" onMouseDown={onMouseDown} onClickCapture={ignoreRepeatedClick} onClick={onClick}>
      {children}
    </div>
  );
}

interface ContentsProps {
  model: Model;
  modal: ModalLayer;
}

function NameField({ model, modal }: ContentsProps) {
  const { TextField } = useKit();
  const store = useStore();
  const { item, draft, refused } = modal;
  // A field that starts empty is no mistake until it is sent.
  const isUntouched = item.kind === "create" && draft === "" && !refused;
  return (
    <TextField
      label={item.prompt ?? store.view.words.name}
      error={isUntouched ? undefined : problemIn(model, modal)}
      input={{
        value: draft,
        maxLength: maxTextLength,
        autoComplete: "off",
        spellCheck: false,
        onChange: (event) => store.setDraft(event.target.value),
      }}
    />
  );
}

/** How many of its subjects a modal names. */
const subjectsNamed = 5;

/** Names what the modal is about, and then asks its question or gives its facts. */
function Statement({ model, modal: { item, target, path } }: ContentsProps) {
  const { Properties } = useKit();
  const words = useWords();
  const subjects = model.subjects(target);
  const names = (
    <strong>
      <Names names={subjects.slice(0, subjectsNamed).map((part) => model.name(part))} />
    </strong>
  );
  const unnamed = subjects.length - subjectsNamed;
  const fields = item.fields?.map((name) => ({ name, value: ownValue(target.properties, name) ?? "—" }));
  return (
    <>
      <p className="ctx-modal-subjects">
        {unnamed > 0 ? <Phrase text={words.and_more} values={{ names, n: unnamed }} /> : names}
      </p>
      {fields ? (
        <Properties fields={fields} />
      ) : (
        <p>{item.prompt ?? fill(words.question, { item: path.at(-1) ?? "" })}</p>
      )}
    </>
  );
}

/** Takes a modal's keys before any library does. A popup that is fading away may still be listening. */
export function listenInModal(store: SceneStore, ended: AbortSignal) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (!store.modal || event.isComposing) return;
    const isInField = closest(event, ".ctx-modal input") !== null;
    // A key held down from choosing the item must not answer its question too.
    const isHeld = event.repeat && (event.key === "Enter" || (event.key === " " && !isInField));
    if (event.key === "Escape") store.closeModal();
    else if (event.key === "Tab") moveFocus(event.shiftKey ? -1 : 1);
    else if (event.key === "Enter" && isInField && !isHeld) store.answer("confirm");
    else if (!isHeld) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onFocus = (event: FocusEvent) => {
    if (store.modal && closest(event, ".ctx-popup")) focusModal();
  };
  addEventListener("keydown", onKeyDown, { capture: true, signal: ended });
  addEventListener("focusin", onFocus, { capture: true, signal: ended });
}

/** Goes round the modal's controls. Like the browser's own Tab, it selects the text of a field. */
function moveFocus(step: 1 | -1) {
  const controls = [...(dialog()?.querySelectorAll<HTMLElement>("input, button") ?? [])];
  const from = controls.indexOf(document.activeElement as HTMLElement);
  const next = controls.at((Math.max(from, step > 0 ? -1 : 0) + step) % controls.length);
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}
