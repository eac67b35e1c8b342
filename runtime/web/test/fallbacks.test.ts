import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { withFallbacks } from "../src/fallbacks";
import type { Kit } from "../src/kit";

const Button = () => null;
const kitOf = (parts: object) => withFallbacks({ Button, ...parts } as unknown as Kit);

test("a kit with no optional part gets the plain form of each, and keeps its own parts", () => {
  const kit = kitOf({});
  equal(kit.Button, Button);
  deepEqual([typeof kit.Confirmation, typeof kit.EmptyList], ["function", "function"]);
});

test("a kit's own optional part replaces that fallback alone", () => {
  const EmptyList = () => null;
  const kit = kitOf({ EmptyList });
  equal(kit.EmptyList, EmptyList);
  equal(kit.Confirmation, kitOf({}).Confirmation);
});

test("a part that is undefined counts as left out", () => {
  equal(kitOf({ EmptyList: undefined }).EmptyList, kitOf({}).EmptyList);
});
