/** Random edits through the page's own controls. After each, the figures must be those of the drawn cards. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { core } from "../../../web/src/runtime/client.js";
import { changeGame, changeJokers } from "../../../web/src/state/asked-edits.js";
import { isSameSpot, withFlop, withKeep } from "../../../web/src/state/edits.js";
import { seatId } from "../../../web/src/state/fields.js";
import { isSameFamily } from "../../../web/src/state/games.js";
import { gameOf } from "../../../web/src/state/line.js";
import { slotsOf } from "../../../web/src/state/picking.js";
import * as actions from "../../../web/src/tools/equity/actions.js";
import { Visitor } from "./visitor.js";

const STEPS = Number(process.env.WALK_STEPS ?? 50);
const GAMES = ["holdem", "holdem", "holdem", "shortdeck", "omaha", "omaha-hilo", "holdem-double"];
const TEXTS = ["random", "random", "QQ+,AK", "77-99", "AA", "UTG open", "", "AZs", "?9s", "Ah"];
const BOARDS = ["Qh9s6s", "Jh7h2c3d9s", "Kd 8c 7c Ts", ""];
const CHOICES = ["pair+", "all,nothing:50%", "set,flush draw,missed draw", ""];
const STARTS = [
  {},
  { p1: "AhKh", p2: "QsQd", b: "Jh7h2c3d9s" },
  { p1: "AdQd", p2: "QQ+,99,JTs", b: "Qh9s6s2d", kf2: "pair+" },
  { g: "holdem-double", p1: "AhKh", p2: "TdTc", b: "Qh7h2c3s/Ts9s4dJd" },
];

/** Picks from lists by a Lehmer generator, so that a seed always gives the same walk. */
function picker(seed) {
  let state = 12_345 * seed;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

/** Each field's slots, as the page draws them. */
const drawn = (session) => session.fields.all.map((field) => slotsOf(field, session.next));

/** Each does one thing that a reader can do, and says what it was. */
function moves(pick) {
  const seatOf = ({ inputs }) => pick([...inputs.players.keys()]);
  const tap = (session) => {
    const card = pick([...gameOf(session.inputs).ranks]) + pick([..."shdc"]);
    const { next, isExample, fields } = session;
    const before = drawn(session);
    actions.tapCard(session, card);
    if (isExample) assert.equal(session.fields.seats[0].cards.join(""), card);
    else if (next && !before.flat().includes(card)) {
      const at = fields.all.findIndex(({ id }) => id === next.id);
      if (fields.all[at].boards)
        assert.deepEqual(drawn(session)[at], before[at].with(next.index, card));
      else assert.ok(drawn(session)[at].includes(card));
    }
    return `tap ${card}`;
  };
  const takeOut = (session) => {
    const { all } = session.fields;
    const field = pick(all.filter(({ cards }) => cards?.length));
    if (!field) return tap(session);
    const [card, at] = [pick(field.cards), all.indexOf(field)];
    const others = drawn(session)[at].map((each) => (each === card ? null : each));
    actions.takeOut(session, field, field.cards.indexOf(card));
    if (field.boards) assert.deepEqual(drawn(session)[at], others);
    return `take out ${card}`;
  };
  const one = (name, items, act) => (session) => {
    const item = pick(items);
    act(session, item);
    return `${name} ${item}`;
  };
  return [
    ...[tap, tap, tap, tap, tap, tap, takeOut, takeOut],
    one("choose slot", [0, 1, 4], (session, index) => {
      const { id } = pick(session.fields.all);
      session.choose({ id, index });
    }),
    one("seat", TEXTS, (session, text) => actions.setText(session, seatId(seatOf(session)), text)),
    one("board", BOARDS, (session, text) => actions.setText(session, "board", text)),
    one("flop", ["As8d7c", "Tc9c6h"], (session, flop) =>
      session.edit(withFlop(session.inputs, flop)),
    ),
    one("keep", CHOICES, (session, choice) => {
      const { name, size } = session.streets.shown;
      if (size) session.edit(withKeep(session.inputs, seatOf(session), name, choice));
    }),
    one("street", [0, 1, 2], (session, at) => {
      const street = session.streets.reached.slice(0, -1)[at]?.name ?? "";
      session.edit({ street });
    }),
    one("seats", ["add", "remove", "remove"], (session, what) => {
      if (what === "remove") actions.removeSeat(session, seatOf(session));
      else if (session.inputs.players.length < 3) actions.addSeat(session);
    }),
    one("game", GAMES, changeGame),
    one("jokers", [true, false], (session, jokers) => {
      if (gameOf(session.inputs).allowsJokers) changeJokers(session, jokers);
    }),
    one(
      "start again",
      ["clear", "no", "no"],
      (session, what) => what === "clear" && actions.clear(session),
    ),
  ];
}

/** The equities of what is on the screen, asked of the core without the session. Null if there are none. */
async function equitiesOfDrawn(session) {
  const { inputs, fields } = session;
  const [slots, seats] = [drawn(session), inputs.players.length];
  const boards = slots.slice(seats, -1).map((cards) =>
    cards
      .map((card) => card ?? " ")
      .join("")
      .trimEnd(),
  );
  if (boards.some((board) => board.includes(" "))) return null;
  const spot = {
    game: inputs.game,
    jokers: inputs.jokers,
    players: fields.seats.map(({ cards, text }, at) =>
      cards?.length ? slots[at].join("").padEnd(slots[at].length + cards.length, "?") : text,
    ),
    board: fields.boards[0].cards ? boards.join("/").replace(/\/$/, "") : inputs.board,
    dead: slots.at(-1).join(""),
  };
  if (!(await core.run("spot.read", spot)).complete) return null;
  const keeps = inputs.keeps.map(({ flop = "", turn = "", river = "" }) => [flop, turn, river]);
  const line = await core.run("line.read", { ...spot, keeps, street: inputs.street });
  const shown = line.streets.find(({ name }) => name === line.shown);
  const players = shown.seats.map(({ text }) => text);
  if (players.includes(null)) return null;
  const request = { ...spot, players, board: shown.board, method: inputs.method };
  const result = await core.run("equity.calculate", request).catch(() => null);
  return result?.players.map(({ equity }) => equity) ?? null;
}

/** What the reader sees of the spot, wherever the highlight is. */
function seen({ session }) {
  const { inputs, fields, calculation, streets, isExample, chosen } = session;
  return {
    rules: [inputs.game, inputs.jokers, streets.shown.name, inputs.keeps],
    seats: fields.seats.map(
      ({ cards, reading }) => cards?.toSorted() ?? reading.preset ?? reading.text,
    ),
    boards: fields.boards.map((field) => slotsOf(field, null)),
    dead: fields.dead.cards?.toSorted(),
    equities: calculation.result?.players.map(({ equity }) => equity) ?? null,
    kept: session.kept.spots,
    isExample: isExample || (Boolean(chosen) && session.kept.isExample),
  };
}

for (const [seed, start] of STARTS.entries()) {
  test(`walk ${seed}: the figures are those of the drawn cards, Undo restores and a reload agrees`, async (t) => {
    const pick = picker(Number(process.env.WALK_SEED ?? 1) + seed);
    const all = moves(pick);
    const visitor = await Visitor.opening(start);
    const log = [];
    let answered = 0;
    await visitor.edit({ method: "2000" });
    t.after(() => t.passed || t.diagnostic(log.slice(-12).join("; ")));
    for (let step = 0; step < STEPS; step++) {
      const [old, before] = [visitor.session.inputs, seen(visitor)];
      visitor.session.endRun();
      log.push(pick(all)(visitor.session));
      await visitor.state();
      const [{ inputs }, after] = [visitor.session, seen(visitor)];
      assert.deepEqual(after.equities, await equitiesOfDrawn(visitor.session));
      answered += Number(after.equities !== null);
      if (!isSameSpot(old, inputs) && pick([true, false, false])) {
        log.push("undo, redo");
        await visitor.undo();
        assert.deepEqual(seen(visitor), before);
        await visitor.redo();
        assert.deepEqual(seen(visitor), after);
      }
      if (pick([true, false, false, false])) {
        log.push("reload");
        const other = await visitor.reloaded();
        assert.deepEqual(seen(other), after);
        const game = pick(GAMES.filter((each) => !isSameFamily(inputs, { game: each })));
        await other.play(game, inputs.game);
        assert.deepEqual({ ...seen(other), kept: after.kept }, after);
      }
    }
    assert.ok(answered > STEPS / 8, `only ${answered} spots had figures`);
  });
}
