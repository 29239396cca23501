/** A range's grid, coloured by each hand's equity. */

import { heatKey, heatLooks } from "../../features/range/heat-map.js";
import { heatFigure } from "../../ui/grid/heat.js";
import {
  answerOf,
  boardOptions,
  headingBlock,
  nameOf,
  needHeadline,
  onBoard,
  sentencesBlock,
} from "../block.js";
import { flag, list, maybe, record, share, VIEW, whole } from "../codec.js";
import { listLines, textHeight } from "../text.js";
import { spotBlocks } from "./equities.js";
import { gridBlock, LOOKS, MAX_CELLS, named } from "./grid.js";
import {
  chosenSeat,
  hasRangeGrid,
  isNarrowed,
  narrowedGrid,
  rangePicker,
  startingGrid,
} from "./range.js";

/** @import { Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const NO_FIGURE = { equity: null, margin: null };

const codec = record({
  ...VIEW,
  seat: whole(9),
  isNarrowed: flag,
  looks: LOOKS,
  cells: list(record({ equity: maybe(share), margin: maybe(share) }), MAX_CELLS),
});

/** @type {Kind<Decoded<typeof codec>>} */
export const heat = {
  id: "heat",
  label: "Heat map",
  applies: hasRangeGrid,
  isOnScreen: (study) => study.inputs.display.panel === "range" && study.has("heat"),
  controls: rangePicker,
  gather(study) {
    needHeadline(study);
    const seat = chosenSeat(study);
    const { looks } = (isNarrowed(study) ? narrowedGrid : startingGrid)(study, seat);
    const about = study.arriving(seat);
    const view = answerOf(study.explain("explain.heat_map", { range_seat: seat + 1 }, { about }));
    const cells = looks.map(
      ({ name }) => view.hands.find(({ hand }) => hand === name) ?? NO_FIGURE,
    );
    return { ...view, seat, isNarrowed: isNarrowed(study), looks, cells };
  },
  codec,
  figures: ({ cells }) => cells,
  opens: ({ seat, isNarrowed, on_board }) => ({
    panel: "range",
    seat,
    options: isNarrowed ? ["keep", "heat"] : ["heat", ...boardOptions({ on_board })],
  }),
  blocks(data, spot) {
    const { inputs } = spot;
    const name = nameOf(inputs, data.seat);
    const hands = named(data.cells, inputs).map((cell) => ({ ...cell, hand: cell.name }));
    const looks = heatLooks(named(data.looks, inputs), { hands });
    const dropped = looks.filter(({ colour, fill }) => colour && !fill).map((look) => look.name);
    const lines = listLines([
      ...hands
        .flatMap(({ hand, equity }) => (equity === null ? [] : { hand, equity }))
        .toSorted((one, other) => other.equity - one.equity)
        .map(({ hand, equity }) => banded(hand, heatFigure(equity))),
      ...dropped.map((hand) => /** @type {[string, string]} */ (["Do not continue", hand])),
    ]);
    const stage = dropped.length ? ". Those struck out do not continue" : "";
    return [
      ...spotBlocks(spot),
      headingBlock(`Equity of each hand of ${name}${onBoard(data)}${stage}`),
      gridBlock(looks, data.seat, lines),
      {
        view: heatKey({ hands }, name),
        facts: [],
        height: (width) => textHeight(`Equity of ${name} 100%_________100%`, width, 12),
      },
      sentencesBlock(data),
    ];
  },
};

/**
 * @param {string} hand
 * @param {number} percent
 * @returns {[string, string]}
 */
function banded(hand, percent) {
  const least = Math.min(90, percent - (percent % 10));
  return [`${least}% to ${least === 90 ? 100 : least + 9}%`, `${hand} ${percent}%`];
}
