/** Edits that need the rules of poker, and so wait for an answer from the core. */
import { core } from "../runtime/client.js";
import { withoutSeat, withSeats } from "./edits.js";
import { seatId, seatName, withText } from "./fields.js";
import { gameOf, keepsOf, lineOf, spotOf } from "./line.js";
import { possessive } from "./seat-names.js";
import { originOf, returned, withChange } from "./set-aside.js";

/** @import { Session } from "./session.js" */
/** @import { Inputs } from "../link/equity.js" */

/**
 * Changes the game at once, then has the core drop what no longer fits.
 * @param {Session} session
 * @param {string} game
 * @param {boolean} [jokers]  By default as they last were, where the game has them.
 */
export function changeGame(session, game, jokers) {
  const { inputs, setAside } = session;
  const before = originOf(inputs, setAside);
  const wantsJokers = jokers ?? (gameOf(inputs).allowsJokers ? inputs.jokers : setAside.jokers);
  const { allowsJokers } = gameOf({ ...inputs, game });
  const start = { ...before, display: inputs.display, game, jokers: wantsJokers && allowsJokers };
  /** @param {Inputs} after */
  const apply = (after) => {
    const changes = withChange(setAside, { before, after });
    session.edit(after, { run: "game", setAside: { changes, jokers: wantsJokers } });
  };
  session.endRun();
  apply(start);
  session.pendingEdit.start(async (run) => {
    const request = { ...lineOf(before), to: game, to_jokers: start.jokers };
    // Should this fail, the spot stays as it is, and reading it names whatever does not fit.
    const { dropped, keeps, ...fields } = await core.run("spot.change_game", request, run);
    const carried = {
      ...start,
      ...withSeats({ ...start, display: session.inputs.display }, [...fields.players.keys()]),
      ...fields,
      keeps: fields.players.map((_, seat) => keepsOf(start, keeps[seat] ?? [])),
    };
    const { after, labels } = returned(before, carried, setAside);
    apply(after);
    const home = game === before.game ? "turn jokers on" : `return to ${gameOf(before).title}`;
    const notices = [
      ...dropped,
      dropped.length > 0 && `It comes back when you ${home}.`,
      inputs.jokers && !allowsJokers && "Jokers are off: they are for hold'em only.",
      labels.length > 0 && `Back as they last were in this game: ${labels.join(", ")}.`,
    ];
    session.report(notices.filter((notice) => typeof notice === "string"));
  });
}

/**
 * Puts a seat's text such as `AhKh v QQ+ on Qh7h2c` into the seats and the board.
 * @param {Session} session
 * @param {string} id  Of the field. Any other than a seat is left alone.
 */
export function splitSeat(session, id) {
  const text = session.inputs.players.find((_, seat) => seatId(seat) === id);
  if (!text) return;
  session.pendingEdit.start(async (run) => {
    try {
      const { players, board } = await core.run("spot.split", { text }, run);
      if (!players.length) return;
      const { inputs } = session;
      const seats =
        players.length > 1 ? withSeats(inputs, [...players]) : withText(inputs, id, players[0]);
      session.edit({ ...seats, board, street: "" });
    } catch (error) {
      if (!run.signal.aborted) session.report([/** @type {Error} */ (error).message]);
    }
  });
}

/**
 * Deals the next street at random, unless the spot is changed before it comes.
 * @param {Session} session
 * @param {string} [from]  The board to deal on from. Of two, the shorter is dealt level.
 */
export function dealStreet(session, from = session.inputs.board) {
  session.pendingEdit.start(async (run) => {
    try {
      const { board } = await core.run(
        "spot.deal_street",
        spotOf({ ...session.inputs, board: from }),
        run,
      );
      session.edit({ board, street: "" });
    } catch (error) {
      if (!run.signal.aborted) session.report([/** @type {Error} */ (error).message]);
    }
  });
}

/**
 * Removes a seat that folds. What it has bet stays in the pot, and its stack in the tournament.
 * @param {Session} session
 * @param {number} seat
 */
export function foldSeat(session, seat) {
  const { inputs } = session;
  const { pot, folded, stacks, putIn, antes } = inputs;
  const chips = { pot, folded, stack: stacks[seat], put_in: putIn[seat], ante: antes[seat] };
  session.pendingEdit.start(async (run) => {
    try {
      const after = await core.run("chips.fold", chips, run);
      session.edit({ ...withoutSeat(session.inputs, seat), ...after });
      if (after.pot === pot) return;
      const whose = possessive(seatName(inputs, seat));
      session.report([`${whose} ${putIn[seat]} stays in the pot, which is now ${after.pot}.`]);
    } catch (error) {
      if (!run.signal.aborted) session.report([/** @type {Error} */ (error).message]);
    }
  });
}
