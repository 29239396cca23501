/** A pasted hand or a line that the reader steps through, with the equities and ranges of each step. */
import { nothing } from "lit";
import { momentOf } from "../../state/hand.js";
import { lineOf } from "../../state/line.js";
import { dataTable } from "../../ui/charts/table.js";
import { answerOf, headingBlock, linesBlock, NotReady, needHeadline } from "../block.js";
import { check, list, maybe, record } from "../codec.js";
import { cardSymbols } from "../text.js";
import { boardBlock, seatRows } from "./equities.js";
import { handReplay, MAX_STEPS, PLAY, replayOf, stepSpots } from "./replay-hand.js";
import { lineReplay, streetSpots } from "./replay-line.js";
import { gatherStop, methodOfAll, rangeBlocks, rangesStill, STOP } from "./replay-stop.js";

/** @import { Block, Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

/**
 * @typedef {object} Replayed
 * @property {Block["view"]} view
 * @property {Block["height"]} height
 * @property {(import("./replay-stop.js").Place & {label: string})[]} places  Those that the image
 *   and the text forms give: the last of each street.
 * @property {string[]} story
 * @property {string[]} [caption]
 */

const codec = record({ stops: list(STOP, MAX_STEPS), play: maybe(PLAY) });

/** @type {Kind<Decoded<typeof codec>>} */
export const replay = {
  id: "replay",
  label: "Replay",
  page: "replay.html",
  applies: ({ inputs, session }) => Boolean(inputs.hand) || session.streets.reached.length > 1,
  isOnScreen: ({ inputs }) => Boolean(inputs.hand) && inputs.display.panel === "hand",
  gather(study, _, published) {
    needHeadline(study);
    const inputs = study.session.canonicalInputs;
    const { hand } = inputs;
    if (!hand) {
      const spots = streetSpots(inputs);
      const stops = spots.map((spot, at) => gatherStop(study, spot.inputs, published?.stops[at]));
      return { stops, play: null };
    }
    const played = answerOf(study.ask("replay", "hand.replay", { hand: hand.text, hero: null }));
    if (played.steps.length > MAX_STEPS) throw new NotReady("This hand is too long to publish.");
    const spots = stepSpots(inputs, hand, played);
    const keys = spots.map((spot) => JSON.stringify([lineOf(spot), spot.hand?.table]));
    const distinct = [...new Set(keys)];
    const steps = played.steps.map((step, at) => ({
      ...step,
      scene: momentOf({ ...hand, step: at }, played).scene,
      stop: distinct.indexOf(keys[at]),
    }));
    const stops = distinct.map((key, at) =>
      gatherStop(study, spots[keys.indexOf(key)], published?.stops[at]),
    );
    return { stops, play: { ...played, steps } };
  },
  codec,
  opens: ({ play }) => ({ panel: play ? "hand" : "", options: [] }),
  linksTo({ stops, play }, inputs) {
    const [first] =
      play && inputs.hand
        ? stepSpots(inputs, inputs.hand, replayOf(play))
        : streetSpots(inputs).map((spot) => spot.inputs);
    return { inputs: { ...first, method: "auto" }, figures: stops[0].figures };
  },
  blocks({ stops, play }, { inputs }) {
    check(stops.length);
    const { view, height, places, story, caption } = play
      ? handReplay(play, stops, inputs)
      : lineReplay(stops, inputs);
    const board = boardBlock(places[places.length - 1].inputs);
    const sizes = places.flatMap(rangeBlocks).flatMap(({ heading }) => heading.facts);
    const { holdings, table } = bySeats(places);
    const parts = [
      board,
      linesBlock(holdings),
      linesBlock(story),
      headingBlock("Equity on each street"),
      { view: dataTable([table.head, ...table.rows]), facts: [table] },
      { view: rangesStill(places), facts: sizes },
    ];
    return [
      {
        view,
        still: nothing,
        facts: [],
        height,
        method: methodOfAll(stops),
        caption: caption ?? board.caption,
      },
      ...parts.map((part) => ({
        view: nothing,
        still: part.view,
        facts: part.facts,
        height: () => 0,
      })),
    ];
  },
};

/**
 * For each seat, a line with what it holds and a row with its equities.
 * @param {Replayed["places"]} places
 */
function bySeats(places) {
  const seen = places.flatMap((place, column) => {
    const { inputs, figures } = place;
    check(figures.players.length === inputs.players.length);
    return seatRows(place).map(({ label, cards, text, figure, margin }, at) => ({
      ...{ column, label, seat: inputs.hand?.table[at] ?? at },
      ...{ text, cards: text ? "" : cardSymbols(cards), equity: (margin && "≈") + figure },
    }));
  });
  const seats = [...new Set(seen.map(({ seat }) => seat))].map((seat) =>
    seen.filter((each) => each.seat === seat),
  );
  const holdings = seats.map((own) => {
    // A range's last text has every choice that narrowed it.
    const held = [own.findLast(({ text }) => text)?.text, own.at(-1)?.cards];
    return `${own[0].label}: ${held.filter(Boolean).join("; shows ")}`;
  });
  const rows = seats.map((own) => [
    own[0].label,
    ...places.map((_, at) => own.find(({ column }) => column === at)?.equity ?? "–"),
  ]);
  const head = ["Seat", ...places.map(({ label }) => label)];
  return { holdings, table: { head, rows, firstFigure: 1 } };
}
