/** The replay of a pasted hand, an action at a time. */
import { html, nothing } from "lit";
import { equityChart } from "../../features/hand/chart.js";
import { decision } from "../../features/hand/decision.js";
import { bySeat, seatTable } from "../../features/hand/seats.js";
import { stepper, stepWords } from "../../features/hand/stepper.js";
import { equityLink } from "../../link/equity.js";
import { RANDOM } from "../../state/edits.js";
import { fieldsOf, MAX_NAME } from "../../state/fields.js";
import { cardsIn, namesOf, showing, withEdits } from "../../state/hand.js";
import { gameOf } from "../../state/line.js";
import { capitalised } from "../../ui/format.js";
import { linesBlock } from "../block.js";
import { check, flag, list, maybe, record, share, text, whole } from "../codec.js";
import { cardSymbols, oneLine, textHeight } from "../text.js";
import { widget } from "../widget.js";
import { boardBlock, seatRows } from "./equities.js";
import { rangesHeight, rangesView } from "./replay-stop.js";

/** @import { Replay } from "../../runtime/replies.js" */
/** @import { Inputs } from "../../link/equity.js" */
/** @import { Hand } from "../../link/hand.js" */
/** @import { Decoded } from "../codec.js" */
/** @import { Place, Stop } from "./replay-stop.js" */

export const MAX_STEPS = 400;
/** In pixels, without its keys. */
const CHART = 200;

const seat = whole(9);
const words = text(120);
const texts = list(words, 10);

/** The core's replay. Each step has only the cards that the writer lets it show, and its stop. */
export const PLAY = record({
  games: list(words, 20),
  title: words,
  hero: maybe(seat),
  seats: list(record({ position: words, paid: texts }), 10),
  rake: words,
  is_complete: flag,
  steps: list(
    record({
      street: words,
      seat: maybe(seat),
      words,
      pot: words,
      stacks: texts,
      bets: texts,
      folded: list(seat, 10),
      scene: record({ seats: list(seat, 10), hands: texts, board: words, dead: text() }),
      is_face_up: flag,
      to_act: maybe(seat),
      price: maybe(record({ to_call: words, pot: words, equity_needed: share })),
      chips: record({ pot: words, stacks: texts, put_in: texts, bet: words, others: words }),
      stop: whole(MAX_STEPS),
    }),
    MAX_STEPS,
  ),
});

/**
 * The spot at each step, with no screen name that the writer has not chosen to share.
 * @param {Inputs} inputs
 * @param {Hand} hand
 * @param {Replay} replay
 */
export function stepSpots(inputs, hand, replay) {
  const edited = { ...withEdits(inputs, hand, replay), names: hand.sharesNames ? hand.names : [] };
  return replay.steps.map((_, step) => showing(inputs, { ...edited, step }, replay));
}

/**
 * What the page's own views take.
 * @param {Decoded<typeof PLAY>} play
 * @returns {Replay}
 */
export function replayOf(play) {
  const steps = play.steps.map((step) => ({ ...step, revealed: step.scene }));
  const isSeated = steps.every(
    ({ seat, to_act, scene }) =>
      scene.hands.length === scene.seats.length &&
      [seat, to_act, play.hero, ...scene.seats].every((each) => (each ?? 0) in play.seats),
  );
  check(steps.length && play.games.length && isSeated);
  return { ...play, steps, hand: "", has_all_in: false };
}

/**
 * @param {Decoded<typeof PLAY>} play
 * @param {Stop[]} stops
 * @param {Inputs} inputs
 * @returns {import("./replay.js").Replayed}
 */
export function handReplay(play, stops, inputs) {
  const { hand } = inputs;
  check(hand && play.steps.every(({ stop }) => stop in stops));
  const replay = replayOf(play);
  const { steps } = replay;
  const places = stepSpots(inputs, hand, replay).map((spot, at) => ({
    inputs: spot,
    ...stops[play.steps[at].stop],
    label: capitalised(steps[at].street) + (steps[at].is_face_up ? ", cards up" : ""),
  }));
  const names = namesOf(hand, replay).map((name) => oneLine(name, MAX_NAME));
  const hasGrids = stops.some(({ ranges }) => ranges.length);
  const view = widget("replay", { at: 0, whose: "" }, ({ at: wanted, whose }, set) => {
    const at = Math.min(wanted, steps.length - 1);
    /** @param {number} step */
    const go = (step) => {
      const place = places[step];
      if (place) set({ at: step }, equityLink(place.inputs, place.figures));
    };
    // Once the cards are up, the range that they came from stays beside them.
    const charted = places.findLast(({ ranges }, step) => step <= at && ranges.length);
    const shares = places
      .slice(0, at + 1)
      .map(({ figures }, step) => bySeat(figures, steps[step].scene.seats));
    const shown = { replay, at, names };
    return html`${table(shown, places[at], go)}
      ${charted ? rangesView(charted, whose, (name) => set({ whose: name })) : nothing}
      ${hasGrids ? nothing : html`<div class="replay-ranges">${equityChart({ ...shown, shares }, go)}</div>`}`;
  });
  /** @param {number} width */
  const height = (width) =>
    Math.max(...places.map((place, at) => tableHeight({ replay, at, names }, place, width))) +
    (hasGrids ? rangesHeight(places, width) : CHART + chartKeysHeight(replay, names, width));
  return {
    view,
    height,
    places: places.filter(({ label }, at) => label !== places[at + 1]?.label),
    story: [...hand.doubts, ...story(replay, names)],
    caption: [replay.title.replace(`${gameOf(inputs).title}, `, "")],
  };
}

/**
 * @param {import("../../features/hand/stepper.js").Shown} shown
 * @param {Place} place
 * @param {(step: number) => void} go
 */
function table(shown, place, go) {
  const { inputs, figures, ranges } = place;
  const { scene, to_act: actor } = shown.replay.steps[shown.at];
  const { seats } = fieldsOf(inputs, null);
  const holdings = new Map(
    scene.seats.map((seat, at) => {
      const left = ranges.find((range) => range.seat === at)?.left;
      const reading = { combos: Number(left?.toFixed(left < 1 ? 2 : 1)) };
      return [seat, { cards: left ? null : seats[at].cards, reading }];
    }),
  );
  const shares = bySeat(figures, scene.seats);
  const isBlind = scene.seats.some(
    (seat, at) => seat !== actor && seats[at].text === RANDOM && holdings.get(seat)?.cards,
  );
  /** @param {KeyboardEvent} event */
  const press = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) go(shown.at + step);
  };
  return html`<div class="replay-table felt" aria-live="polite" @keydown=${press}>
      ${boardBlock(inputs, { isBrief: false }).view} ${stepper(shown, (from) => go(from(shown.at)))}
    </div>
    <div class="hand">
      ${seatTable({ ...shown, shares, holdings })} ${decision({ ...shown, shares, isBlind }, null)}
      ${footnotes(place).view}
    </div>`;
}

/**
 * What the table of seats cannot show: a range that has no grid, and any doubt of the history.
 * @param {Place} place
 */
function footnotes(place) {
  const { seats } = fieldsOf(place.inputs, null);
  const written = seatRows(place).flatMap(({ label, text }, seat) =>
    seats[seat].cards || place.ranges.length ? [] : `${label}: ${text}`,
  );
  return linesBlock([...written, ...(place.inputs.hand?.doubts ?? [])]);
}

/**
 * The most that `table` needs.
 * @param {import("../../features/hand/stepper.js").Shown} shown
 * @param {Place} place
 * @param {number} width
 */
function tableHeight({ replay, at, names }, place, width) {
  const { boards, holeSize } = gameOf(place.inputs);
  const { price, folded, street } = replay.steps[at];
  const room = Math.max(24, width - 125 - Math.max(90, 10 + 22 * holeSize));
  const rows = replay.seats.map(({ paid }, seat) => {
    const name = textHeight(names[seat], room, 14, { leading: 1.2, bold: true });
    if (folded.includes(seat)) return Math.max(26, name + 18);
    const said = replay.steps.filter((step) => step.seat === seat && step.street === street);
    const lines = [paid.join(", "), `posts ${replay.steps[at].bets[seat]}`]
      .concat(said.map((step) => step.words))
      .map((line) => textHeight(line, room, 12, { leading: 1.2, bold: true }));
    return Math.max(36, 2 + name + Math.max(...lines));
  });
  const actor = names[replay.steps[at].to_act ?? 0];
  const advice = `${actor} has ${price?.to_call} to call to win ${price?.pot}, which needs 00.0%. Equity is ≈00.0%, with unknown hands taken as random.`;
  return [
    82 + 52 * boards + textHeight(stepWords(replay, at, names), width - 24, 14, { bold: true }),
    ...rows,
    price || !replay.is_complete ? 22 + textHeight(advice, width - 24, 14, { bold: true }) : 0,
    footnotes(place).height(width),
  ].reduce((sum, part) => sum + part, 32);
}

/**
 * @param {Replay} replay
 * @param {string[]} names
 * @param {number} width
 */
function chartKeysHeight({ steps, hero }, names, width) {
  const seats = hero === null ? steps[steps.length - 1].scene.seats : [hero];
  return textHeight(seats.map((seat) => `Equity_${names[seat]}`).join(" "), width, 12) + 18;
}

/**
 * The hand in a line for each street.
 * @param {Replay} replay
 * @param {string[]} names
 */
function story(replay, names) {
  const { steps, rake } = replay;
  const starts = [...steps.keys()].filter((at) => steps[at].seat === null);
  const stacks = names.map((name, seat) => `${name} ${steps[0].stacks[seat]}`);
  const lines = starts.map((start, index) => {
    const { scene, pot, street, words } = steps[start];
    if (replay.is_complete && start === steps.length - 1)
      return `Result: ${stepWords(replay, start, names)}${rake && `. Rake ${rake}`}`;
    const before = cardsIn(steps[start - 1]?.scene.board ?? "");
    const dealt = cardSymbols(cardsIn(scene.board).filter((card) => !before.includes(card)));
    const actions = [...steps.keys()]
      .slice(start + 1, starts[index + 1])
      .map((at) => stepWords(replay, at, names));
    const heading = [start ? words : capitalised(street), dealt, `(pot ${pot})`];
    return [heading.filter(Boolean).join(" "), actions.join(", ")].filter(Boolean).join(": ");
  });
  return [`Stacks after the blinds: ${stacks.join(", ")}`, ...lines];
}
