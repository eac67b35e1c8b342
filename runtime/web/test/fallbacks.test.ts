import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { type Kit, type OptionalParts, withFallbacks } from "../src/kit";

const Button = () => null;
const plain = { Confirmation: () => null, EmptyList: () => null } as unknown as OptionalParts;
const kitOf = (parts: object) => withFallbacks({ Button, ...parts } as unknown as Kit, plain);

test("a kit with no optional part gets the plain form of each, and keeps its own parts", () => {
  const kit = kitOf({});
  equal(kit.Button, Button);
  deepEqual([kit.Confirmation, kit.EmptyList], [plain.Confirmation, plain.EmptyList]);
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
