// Brings a page that has run ahead of the server into line with a hazard.

import type { SceneEvent, Strike } from "../view";
import type { Model } from "./model";

type Report = Omit<SceneEvent, "seq">;

const isChoice = ({ type }: Report) => ["activate", "check", "radio", "confirm", "cancel", "undo"].includes(type);
const isRange = ({ type, value }: Report) => type === "select" && (value === "range" || value === "extend");
/** Whether an event means the same whatever the rows show. */
const isAloof = ({ type }: Report) => ["expand", "close", "set", "finish"].includes(type);

/**
 * Takes the page's model, and the events that it has made since the struck one. They stand if they mean what they did.
 * If not, the page goes back to the strike with nothing open, as if it had been busy. Then a claim goes too,
 * since it was made of work that no longer counts. A switch keeps its own value, so a change to one always stands.
 */
export function afterStrike(model: Model, { lost, state }: Strike, later: Report[]) {
  const { modal: _, error, comment, order, ...rest } = state;
  const asStruck = model.with({ anchor: undefined, clipboard: undefined, ...rest, error, comment, order });
  const isRewound = lost ? !later.every(isAloof) : order !== undefined && later.some(isRange);
  if (isRewound) {
    const resend: Report[] = [{ type: "close" }, ...later.filter(({ type }) => type === "set")];
    return { model: asStruck, resend, isRewound };
  }
  const ahead = model.with({ error: later.some(isChoice) ? undefined : error, comment, order });
  return { model: lost ? asStruck : ahead, resend: later, isRewound };
}
