import assert from "node:assert/strict";
import { test } from "node:test";
import { readEquityLink } from "../../../web/src/link/equity.js";
import { wanting } from "../../../web/src/state/stakes.js";

test("no verdict is asked for until each amount is entered", () => {
  for (const [fields, prompt] of [
    [{}, "Enter the pot and the bet, to see whether a call pays."],
    [{ in2: "2" }, "Enter the bet, to see whether a call pays."],
    [{ payouts: "9", xp: "5" }, "Enter each seat's stack."],
    [{ others: "9", stack1: "5" }, "Enter Bo's stack."],
    [{ others: "9", stack1: "5", stack2: "5" }, "Enter the payouts, from first place down."],
    [{ xp: "5", xb: "5" }, ""],
  ]) {
    const { inputs } = readEquityLink(fields);
    assert.equal(wanting({ inputs, names: ["Ann", "Bo"], has: () => false }, "bet"), prompt);
  }
});
