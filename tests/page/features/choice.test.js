/** A tick or a stroke must mean to the core what it shows. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  NOTHING,
  withClasses,
  withCombos,
  withMinimumEquity,
  withoutCombos,
} from "../../../web/src/features/range/choice.js";
import { core } from "../../../web/src/runtime/client.js";
import "../core.js";

const tick = (text) => withClasses(text, ["set"], 100);
const untick = (text) => withClasses(text, ["set"], null);
const paint = (text, combo, percent = 100) => withCombos(text, [combo], percent);
const [SETS, ALL] = ["9h9d,9h9c,9d9c", "AA,9h9d,9h9c,9d9c,AsKs"];

/** What continues of aces, nines and a flush draw. */
async function left(choice) {
  const spot = { players: ["random", "AA,99,AsKs"], board: "Qh9s6s", keeps: [[], [choice]] };
  return (await core.run("line.read", spot)).seats[1].factors;
}

for (const [what, choice, hands] of [
  ["a tick", tick(""), SETS],
  ["the last tick gone", untick("set"), ALL],
  ["a combo painted out", paint("", "AsKs", 0), `AA,${SETS}`],
  ["a combo at half weight", paint("", "AsKs", 50), `AA,${SETS},AsKs:0.5`],
  ["a tick beside it", tick("all,AsKs:50%"), `${SETS},AsKs:0.5`],
  ["that tick gone", untick(tick("all,AsKs:50%")), `AA,${SETS},AsKs:0.5`],
  ["a combo on an empty grid", paint(NOTHING, "AsKs"), "AsKs"],
  ["a tick come and gone beside it", untick(tick(paint(NOTHING, "AsKs", 50))), "AsKs:0.5"],
  ["the same, for a typed combo", untick(tick("AsKs:50%")), "AsKs:0.5"],
  ["a combo painted in, and the last tick gone", untick(paint("set", "AsKs")), "AsKs"],
  ["a combo painted out and in again", untick(tick(paint(paint("", "AsKs", 0), "AsKs"))), ALL],
  ["one more combo beside a typed one", paint("AsKs", "AhAd"), "AsKs,AhAd"],
  ["a tick beside a class that is left out", tick("all,ace high:0%"), `AA,${SETS}`],
  ["painted combos removed", withoutCombos("all:0%,AsKs"), ALL],
  ["those removed beside a tick", withoutCombos("set:25%,AsKs"), "9h9d:.25,9h9c:.25,9d9c:.25"],
  ["those removed beside a class left out", withoutCombos("all,set:0%,AsKs:0%"), "AA,AsKs"],
]) {
  test(what, async () => {
    const kept = Object.entries(await left(choice)).filter(([, weight]) => weight);
    const { weights } = await core.run("range.read", { text: hands });
    assert.deepEqual(Object.fromEntries(kept), weights);
  });
}

test("a minimum equity comes and goes beside the classes", () => {
  assert.equal(withMinimumEquity("set", 100), "set,equity:100%");
  assert.equal(withMinimumEquity("set,equity:40%", 5), "set,equity:5%");
  assert.equal(withMinimumEquity("set,equity:40%", null), "set");
  assert.equal(withClasses("equity:100%", ["set"], 50), "equity:100%,set:50%");
});
