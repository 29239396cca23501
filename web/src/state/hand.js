/**
 * The spot at each step of a replay. What the reader changes at one step is kept in the hand's
 * `edits`, and applied at every other. With 3 for a seat of the hand, their names are:
 *
 * - `hidden3` and `seen3`: its holding while its cards are hidden, and once they are seen;
 * - `flop3`, `turn3`, `river3`: what continues there; `name3`: its name;
 * - `stack3`: its stack at the start of the hand;
 * - `folded2`: the stacks of those who have folded, once there are two;
 * - a board card's name: the card in its place; `dead`: more dead cards.
 */
import { FOLDS } from "../link/chips.js";
import { RANDOM } from "./edits.js";
import { CARD_NAME } from "./fields.js";
import { gameOf } from "./line.js";

/** @import { Replay } from "../runtime/replies.js" */
/** @import { Inputs } from "../link/equity.js" */
/** @import { Hand } from "../link/hand.js" */

/** @param {string} text  Names of cards, run together. */
export const cardsIn = (text) => [...(text.match(CARD_NAME) ?? [])];

/** @param {string} text  One board, or two with a slash between them. */
export const boardsIn = (text) => text.split("/").map(cardsIn);

/**
 * The step that is shown, and the cards that can be seen at it.
 * @param {Hand} hand
 * @param {Replay} replay
 */
export function momentOf({ step: at, reveals }, { steps }) {
  const step = steps[Math.min(at, steps.length - 1)];
  return { step, scene: reveals ? step.revealed : step.scene };
}

/**
 * What each of the hand's seats is called.
 * @param {Hand} hand
 * @param {Replay} replay
 */
export function namesOf({ edits, names }, { seats }) {
  return seats.map(({ position }, seat) => edits[`name${seat}`] ?? names[seat] ?? position);
}

/**
 * The inputs that show a hand at its step.
 * @param {Inputs} inputs  Their method, title and game stay.
 * @param {Hand} hand
 * @param {Replay} replay
 * @returns {Inputs}
 */
export function showing(inputs, hand, replay) {
  const { step, scene } = momentOf(hand, replay);
  const { edits } = hand;
  const reached = streetsTo(inputs, step.street);
  const names = namesOf(hand, replay);
  /** @param {number} seat @param {number} at */
  const keepsOf = (seat, at) => {
    const streets = isRealHand(scene.hands[at], edits, seat) ? [] : reached;
    const choices = streets.map((street) => [street, edits[street + seat]]);
    return Object.fromEntries(choices.filter(([, choice]) => choice));
  };
  const rangeSeat = scene.seats.indexOf(inputs.hand?.table[inputs.display.seat ?? -1] ?? -1);
  const positions = replay.seats.map(({ position }) => position);
  const { pot, bet, stacks, put_in: putIn, antes } = step.chips;
  const extraDead = cardsIn(edits.dead ?? "").filter((card) => !scene.dead.includes(card));
  return {
    ...inputs,
    players: scene.seats.map(
      (seat, at) => edits[holding(scene.hands[at], seat)] ?? (scene.hands[at] || RANDOM),
    ),
    names: scene.seats.map((seat) => names[seat]),
    keeps: scene.seats.map(keepsOf),
    board: scene.board.replace(CARD_NAME, (card) => edits[card] ?? card),
    dead: scene.dead + extraDead.join(""),
    street: "",
    hero: Math.max(0, scene.seats.indexOf(replay.hero ?? step.to_act ?? -1)),
    ...{ pot, bet, putIn: [...putIn], folded: foldedAt(step, replay, edits) },
    stacks: scene.seats.map((seat, at) => edits[`stack${seat}`] ?? stacks[at]),
    antes: scene.seats.map((_, at) => antes[at] ?? ""),
    behind: behindAt(step, scene.seats),
    // These answer one bet, and mean nothing at another step.
    ...{ bluffs: null, size: "", continues: "", folds: "" },
    display: { ...inputs.display, seat: rangeSeat < 0 ? null : rangeSeat },
    hand: { ...hand, table: [...scene.seats], positions },
  };
}

/** The seats that have folded, and have chips left. @param {Replay["steps"][0]} step */
function seatsOut({ stacks, scene }) {
  return [...stacks.keys()].filter((at) => !scene.seats.includes(at) && /[1-9]/.test(stacks[at]));
}

/**
 * The stacks of those who have folded: the last list that was typed, and those who folded since.
 * A stack that was typed before its seat folded is given with its losses, for the core to subtract.
 * @param {Replay["steps"][0]} step
 * @param {Replay} replay
 * @param {Hand["edits"]} edits
 */
function foldedAt(step, { steps }, edits) {
  const earlier = steps.slice(0, steps.indexOf(step) + 1);
  const listed = earlier.map(seatsOut).findLast(({ length }) => edits[`folded${length}`]);
  const real = step.chips.folded.split(", ");
  const since = seatsOut(step).map((seat, at) => {
    if (listed?.includes(seat)) return "";
    const typed = edits[`stack${seat}`];
    const last = earlier.findLast(({ scene }) => scene.seats.includes(seat));
    if (!typed || !last) return real[at];
    const place = last.scene.seats.indexOf(seat);
    const lost = [last.chips.antes[place], last.chips.put_in[place]].filter(Boolean);
    return lost.length ? `(${[typed, ...lost].join(" less ")})` : typed;
  });
  return [listed && edits[`folded${listed.length}`], ...since].filter(Boolean).join(", ");
}

/**
 * For each of those seats of the hand, whether it is still to act at a step.
 * @param {Replay["steps"][0]} step
 * @param {readonly number[]} seats
 */
export function behindAt({ scene, chips }, seats) {
  return seats.map((seat) => (chips.behind.includes(scene.seats.indexOf(seat) + 1) ? FOLDS : ""));
}

/**
 * The hand, with whatever the reader has changed since its step was shown.
 * @param {Inputs} inputs  With the board and the dead cards in the core's own spelling.
 * @param {Hand} hand
 * @param {Replay} replay
 * @returns {Hand}
 */
export function withEdits(inputs, hand, replay) {
  const { step, scene } = momentOf(hand, replay);
  const edits = { ...hand.edits };
  /** @type {(name: string, text: string | undefined, ...usual: string[]) => void} */
  const note = (name, text, ...usual) => {
    if (!text || usual.includes(text)) delete edits[name];
    else edits[name] = text;
  };
  for (const [place, seat] of hand.table.entries()) {
    const at = scene.seats.indexOf(seat);
    const cards = scene.hands[at];
    if (cards === undefined) continue;
    note(holding(cards, seat), inputs.players[place], cards || RANDOM);
    note(`name${seat}`, inputs.names[place], hand.names[seat], replay.seats[seat].position);
    // A link with no antes has the stacks of its own round, which hold at no other.
    if (inputs.antes[place] || !step.chips.antes[at])
      note(`stack${seat}`, inputs.stacks[place], step.chips.stacks[at]);
    for (const street of isRealHand(cards, edits, seat) ? [] : streetsTo(inputs, step.street)) {
      note(street + seat, inputs.keeps[place][street]);
    }
  }
  // The list also has any seat that was removed, which comes back at the next step.
  if (scene.seats.every((seat) => hand.table.includes(seat))) {
    const name = `folded${seatsOut(step).length}`;
    note(name, inputs.folded, foldedAt(step, replay, { ...edits, [name]: "" }));
  }
  for (const [number, real] of boardsIn(scene.board).entries()) {
    const board = boardsIn(inputs.board)[number] ?? [];
    if (board.length >= real.length)
      for (const [at, card] of real.entries()) note(card, board[at], card);
  }
  const extraDead = cardsIn(inputs.dead).filter((card) => !scene.dead.includes(card));
  note("dead", extraDead.join(""));
  return { ...hand, edits };
}

/**
 * The inputs at another step, or with another change to the hand.
 * @param {Inputs} inputs
 * @param {Replay} replay
 * @param {Partial<Hand>} change
 */
export function moved(inputs, replay, change) {
  const { hand } = inputs;
  if (!hand) return inputs;
  // A link with no `folded` has those stacks as its other stacks.
  const isFolded = !inputs.folded && inputs.others === momentOf(hand, replay).step.chips.folded;
  const edited = { ...withEdits(inputs, hand, replay), ...change };
  return showing(isFolded ? { ...inputs, others: "" } : inputs, edited, replay);
}

/**
 * @param {string} cards  Those that can be seen.
 * @param {number} seat
 */
const holding = (cards, seat) => `${cards ? "seen" : "hidden"}${seat}`;

/**
 * Whether a seat holds the cards that it was dealt, so that there is nothing to narrow.
 * @param {string} cards
 * @param {Hand["edits"]} edits
 * @param {number} seat
 */
const isRealHand = (cards, edits, seat) => Boolean(cards) && !edits[holding(cards, seat)];

/**
 * The streets after the first, up to that one.
 * @param {Inputs} inputs
 * @param {string} last
 */
function streetsTo(inputs, last) {
  const names = gameOf(inputs).streets.map(({ name }) => name);
  return names.slice(1, names.indexOf(last) + 1);
}
