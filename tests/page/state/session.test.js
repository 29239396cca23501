import assert from "node:assert/strict";
import { test } from "node:test";
import { equities, Visitor } from "./visitor.js";

const RIVER = "Qh9s6sKdTc";
const LINE = { p1: "AsKs", p2: "qq+, ak, 99", b: RIVER, kf2: "set", kt2: "two pair+" };
const KEEPS = [{}, { flop: "set", turn: "two pair+" }];
const HAND =
  "holdem;€;3:;20:QsQd 60:7s7d 80: 100:AhKh:137:0;" +
  "0s1 1b2 2f 3r6 0r19 1c18 3c14 /3 1x 3r80 1c40;Qh7h2c3hTs;:3";

test("a line comes back after work in another game, a reload and an undone Clear", async () => {
  const visitor = await Visitor.opening(LINE);
  const left = await visitor.play("omaha");
  assert.deepEqual([...left.players, ...left.keeps], ["AsKs??", "", {}, {}]);
  assert.match(left.notices, /Seat 2 lost choices on the flop and turn/);
  await visitor.edit({ players: ["AsKs2d3d", "JJ87"] });
  const reloaded = await visitor.reload();
  await visitor.clear();
  await visitor.undo();
  const back = await visitor.play("holdem");
  assert.deepEqual([back.players, back.keeps], [["AsKs", LINE.p2], KEEPS]);
  assert.deepEqual(back.equities, await equities(["AsKs", "QQ,99"], RIVER));
  const again = await visitor.play("omaha");
  assert.deepEqual([again.players, again.equities], [reloaded.players, reloaded.equities]);
});

test("nothing comes back to a table that was cleared", async () => {
  const visitor = await Visitor.opening(LINE);
  await visitor.play("omaha");
  await visitor.clear();
  const back = await visitor.play("holdem");
  assert.deepEqual([...back.players, ...back.keeps, back.notices], ["", "", {}, {}, ""]);
});

test("games passed on the way take nothing, and each change is one step of Undo", async () => {
  const visitor = await Visitor.opening(LINE);
  const short = await visitor.play("omaha6", "holdem-double", "shortdeck");
  assert.deepEqual([short.keeps, short.notices], [KEEPS, ""]);
  assert.deepEqual(short.equities, await equities(["AsKs", "QQ,99"], RIVER, "shortdeck"));
  assert.equal((await visitor.undo()).game, "holdem-double");
  assert.deepEqual(await visitor.redo(), short);
});

test("jokers and their cards come back with hold'em", async () => {
  const visitor = await Visitor.opening({ j: "1", p1: "X1As", p2: "QQ", b: "Qh9s6sKdX2" });
  const left = await visitor.play("shortdeck");
  assert.deepEqual([left.jokers, left.players[0], left.board], [false, "As?", "Qh9s6sKd"]);
  await visitor.edit({ pot: "9" });
  const back = await visitor.play("holdem");
  assert.deepEqual([back.jokers, back.players[0], back.board], [true, "X1As", "Qh9s6sKdX2"]);
  assert.equal(back.pot, "9");
});

test("a second board and removed seats come back, but never over an edit", async () => {
  const seats = { n: "8", p1: "", p8: "AsAd", n8: "Ann", stack8: "75" };
  const visitor = await Visitor.opening({ g: "holdem-double", b: "Qh7h2c/Ts9s4d", ...seats });
  const left = await visitor.play("omaha6");
  assert.deepEqual([left.players.length, left.board], [7, "Qh7h2c"]);
  await visitor.edit({ pot: "9" });
  const { players, names, stacks, board } = await visitor.play("holdem-double");
  assert.deepEqual(
    [players[7], names[7], stacks[7], board],
    ["AsAd", "Ann", "75", "Qh7h2c/Ts9s4d"],
  );
  await visitor.play("omaha6");
  await visitor.edit({ board: "3s3d3c" });
  assert.equal((await visitor.play("holdem-double")).board, "3s3d3c");
});

test("only the last of rapid edits has figures", async () => {
  const visitor = await Visitor.opening(LINE);
  const edits = ["Qh9s6s", "Qh9s6sZ", "Qh9s6s2s", "Qh9s6s2s9d"].map((board) => ({ board }));
  const last = await visitor.edit(...edits);
  assert.deepEqual(last.equities, await equities(["AsKs", "QQ,99"], "Qh9s6s2s9d"));
  const refused = await visitor.edit(...edits.slice(0, 2));
  assert.deepEqual([refused.phase, refused.equities], ["refused", undefined]);
});

test("a changed card of a replay holds at other steps, however it is written", async () => {
  const visitor = await Visitor.opening({ p1: "AhKh", p2: "", h: HAND, ht: "xx", j: "1" });
  assert.equal((await visitor.stepTo(7)).board, "Qh7h2c");
  await visitor.edit({ board: "q♥ joker 10c", dead: "4♦" });
  const later = await visitor.stepTo(8);
  assert.deepEqual([later.board, later.dead], ["QhX2Tc", "4d"]);
});
