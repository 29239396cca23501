/** The Solve panel's inputs in a link, and the requests that they make. See docs/solver.md. */
import { RANDOM, withPanelFields } from "../../state/edits.js";
import { cardsUntil } from "../../state/fields.js";
import { gameOf } from "../../state/line.js";

/** @import { Requests, SolverSetup, StartingSpot } from "../../runtime/replies.js" */
/** @import { Study } from "../../state/study.js" */

/**
 * @typedef {object} Lock
 * @property {string} board  That on which it was made. On any other it is left out.
 * @property {string[]} line
 * @property {number} player  0 for the one who acts first.
 * @property {string} hands  Empty for all.
 * @property {string} action
 * @property {number} percent
 * @property {string} label  What to call those hands.
 * @property {Held} held  How the player's other hands go on playing there.
 *
 * @typedef {{actions: string[], groups: {percents: number[], hands: string}[]}} Held
 *
 * @typedef {Omit<Requests["solver.solve"], "line">} Question
 */

const FLOP = 3;

/**
 * @param {Study} study
 * @param {Record<string, string>} fields
 * @param {string} [run]
 */
export function edit({ session }, fields, run) {
  session.edit(withPanelFields(session.inputs, fields), { run });
}

/** A seat's cards, if both are known. @param {Study} study @param {number} seat */
export function knownHand({ fields }, seat) {
  const { cards, size } = fields.seats[seat];
  return cards?.length === size ? cards.join("") : "";
}

/** Whether the seat's range is the panel's own input. @param {Study} study @param {number} seat */
export function hasOwnRange(study, seat) {
  const { hand, players } = study.inputs;
  return Boolean(knownHand(study, seat) || (hand && players[seat] === RANDOM));
}

/**
 * @param {Study} study
 * @returns {Requests["solver.setup"]}
 */
export function setupRequest(study) {
  const { inputs, session, names } = study;
  const { game, dead, pot, bet, hero, hand, panelFields } = inputs;
  const [, ...streets] = gameOf(inputs).streets;
  const seats = inputs.players.map((text, seat) => {
    // At the showdown a replay's seat holds its cards, and its range is among the hand's edits.
    const earlier = (/** @type {string} */ name) => hand?.edits[name + hand.table[seat]] ?? "";
    const own = panelFields[`xrange${seat + 1}`] ?? earlier("hidden");
    return {
      name: names[seat],
      range: hasOwnRange(study, seat) ? own : text,
      cards: knownHand(study, seat),
      keeps: streets.map(({ name }) => inputs.keeps[seat][name] ?? earlier(name)),
      ...{ stack: inputs.stacks[seat], put_in: inputs.putIn[seat], ante: inputs.antes[seat] },
    };
  });
  return {
    ...{ seats, game, dead, pot, bet, hero },
    board: inputs.street ? boardOf(study, session.streets.shown.size) : inputs.board,
    first: panelFields.xfirst ? Number(panelFields.xfirst === "2") : null,
    replay: hand && { hand: hand.text, step: hand.step, seats: hand.table },
  };
}

/**
 * @param {Study} study
 * @param {StartingSpot} spot
 * @returns {Question}
 */
export function questionOf(study, spot) {
  const { game, dead, rake, cap, panelFields } = study.inputs;
  const { xbets: bets, xraises: raises, xaccuracy } = panelFields;
  const own = locksOf(study);
  const held = own.flatMap(({ line, held: { actions, groups } }) =>
    groups.map(({ hands, percents }) => ({ line, hands, actions, percents })),
  );
  const rules = own.map(({ line, hands, action, percent }) => ({
    line,
    hands,
    actions: [action],
    percents: [percent],
  }));
  // Of two locks on one hand, the later holds.
  const locks = [...held, ...rules].map(({ percents, ...lock }) => ({
    ...lock,
    frequencies: percents.map((percent) => percent / 100),
  }));
  const options = { bets, raises, accuracy: xaccuracy?.trim() || null, rake, rake_cap: cap };
  return { ...spot, ...options, game, dead, locks, memory: deviceMegabytes() };
}

/** A quarter of the device's memory. A phone may close a tab that takes far less. */
function deviceMegabytes() {
  const { deviceMemory = 4 } = /** @type {{deviceMemory?: number}} */ (navigator);
  const most = matchMedia("(pointer: coarse)").matches ? 400 : 2000;
  return Math.min(most, Math.round(250 * deviceMemory));
}

/** @param {Study} study @param {number} size */
const boardOf = ({ fields }, size) => cardsUntil(fields.boards, size)[0].join("");

/** What a lock belongs to. A replay has one solution for all its streets. @param {Study} study */
const startOf = (study) =>
  boardOf(study, study.inputs.hand ? FLOP : study.session.streets.shown.size);

/** What a line belongs to, so that another board or step shows its own. @param {Study} study */
const momentOf = (study) => startOf(study) + (study.inputs.hand?.step ?? "");

/** The line that the reader chose here, or null. @param {Study} study */
export function chosenLine(study) {
  const [moment, ...line] = study.inputs.panelFields.xline?.split(",") ?? [];
  return moment === momentOf(study) ? line : null;
}

/** Opens the panel at the moment that the calculator shows. @param {Study} study @param {string[]} options */
export function openSolver(study, options = []) {
  if (chosenLine(study)) edit(study, { xline: "" });
  study.session.setDisplay({ panel: "solve", options });
}

/** @param {Study} study @param {SolverSetup} setup */
export const lineOf = (study, setup) => chosenLine(study) ?? setup.line;

/**
 * A walk down the tree is one step of undo.
 * @param {Study} study
 * @param {string[]} line
 */
export function goTo(study, line) {
  edit(study, { xline: [momentOf(study), ...line].join(",") }, "solve-line");
}

/**
 * Those on this board. In the link, each is a row of fields with `|` between them.
 * @param {Study} study
 * @returns {Lock[]}
 */
export function locksOf(study) {
  return rowsOf(study).flatMap((row) => {
    const [board, line = "", player, hands = "", action = "", percent, label = "", ...rest] =
      row.split("|");
    const [actions = "", ...others] = rest;
    const groups = others.map((group) => {
      const [percents, names = ""] = group.split("=");
      return { percents: percents.split(",").map((each) => Number(each) || 0), hands: names };
    });
    const lock = {
      ...{ board, hands, action, label, percent: Number(percent) || 0 },
      line: line.split(",").filter(Boolean),
      held: { actions: actions.split(","), groups },
    };
    return board === startOf(study) ? [{ ...lock, player: Number(player === "1") }] : [];
  });
}

/**
 * @param {Study} study
 * @param {Omit<Lock, "board">[]} locks  All of this board's.
 */
export function setLocks(study, locks) {
  const board = startOf(study);
  const rows = locks.map(({ line, player, hands, action, percent, label, held }) => {
    const groups = held.groups.map((group) => `${group.percents}=${group.hands}`);
    return [board, line, player, hands, action, percent, label, held.actions, ...groups].join("|");
  });
  const others = rowsOf(study).filter((row) => !row.startsWith(`${board}|`));
  edit(study, { xlocks: [...others, ...rows].join(";") });
}

/** @param {Study} study */
const rowsOf = ({ inputs }) => inputs.panelFields.xlocks?.split(";") ?? [];
