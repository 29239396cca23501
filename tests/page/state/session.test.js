import assert from "node:assert/strict";
import { test } from "node:test";
import { withFlop } from "../../../web/src/state/edits.js";
import { equities, Visitor } from "./visitor.js";

const RIVER = "Qh9s6sKdTc";
const LINE = { p1: "AsKs", p2: "qq+, ak, 99", b: RIVER, kf2: "set", kt2: "two pair+" };
const HAND =
  "holdem;€;3:;20:QsQd 60:7s7d 80: 100:AhKh:137:0;" +
  "0s1 1b2 2f 3r6 0r19 1c18 3c14 /3 1x 3r80 1c40;Qh7h2c3hTs;:3";

test("only the last of rapid edits has figures", async () => {
  const visitor = await Visitor.opening(LINE);
  const edits = ["Qh9s6s", "Qh9s6sZ", "Qh9s6s2s", "Qh9s6s2s9d"].map((board) => ({ board }));
  const last = await visitor.edit(...edits);
  assert.deepEqual(last.equities, await equities(["AsKs", "QQ,99"], "Qh9s6s2s9d"));
  const refused = await visitor.edit(...edits.slice(0, 2));
  assert.deepEqual([refused.phase, refused.equities], ["refused", undefined]);
});

test("a flop from the report opens with the starting ranges", async () => {
  const visitor = await Visitor.opening(LINE);
  const dealt = await visitor.edit(withFlop(visitor.session.inputs, "Qd9c2h"));
  assert.deepEqual(dealt.equities, await equities(["AsKs", LINE.p2], "Qd9c2h"));
});

test("a preset keeps its name through a reload, and is published as its hands", async () => {
  const visitor = await (await Visitor.opening({ p1: "AsKs", p2: "bb 5bet vs btn" })).reloaded();
  assert.equal(visitor.session.inputs.players[1], "BB 5-bet vs BTN");
  assert.equal(visitor.session.canonicalInputs.players[1], "TT+,AK,A5s");
});

test("a changed card of a replay holds at other steps, however it is written", async () => {
  const visitor = await Visitor.opening({ p1: "AhKh", p2: "", h: HAND, ht: "xx", j: "1" });
  assert.equal((await visitor.stepTo(7)).board, "Qh7h2c");
  await visitor.edit({ board: "q♥ joker 10c", dead: "4♦" });
  const later = await visitor.stepTo(8);
  assert.deepEqual([later.board, later.dead], ["QhX2Tc", "4d"]);
});
