import assert from "node:assert/strict";
import { test } from "node:test";
import {
  defaultName,
  midSentence,
  possessive,
  withVerb,
} from "../../../web/src/state/seat-names.js";

test("opponents are numbered only where there are several", () => {
  assert.deepEqual([defaultName(0, 2), defaultName(1, 2)], ["You", "Opponent"]);
  assert.deepEqual([defaultName(1, 3), defaultName(2, 3)], ["Opponent 1", "Opponent 2"]);
});

test("a sentence agrees with its name, and leaves a name that the reader typed alone", () => {
  const phrases = (name) =>
    [withVerb(name, "has"), withVerb(name, "calls"), possessive(name)].map(midSentence);
  assert.deepEqual(phrases("You"), ["you have", "you call", "your"]);
  assert.deepEqual(phrases("Young"), ["Young has", "Young calls", "Young's"]);
});
