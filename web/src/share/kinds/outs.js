/** A seat's equity after each card that can come. */

import { seatPicker } from "../../features/common/parts.js";
import { EFFECTS } from "../../features/outs/card-map.js";
import { cardMap } from "../../features/outs/next-card.js";
import { withHero } from "../../state/edits.js";
import { gameOf } from "../../state/line.js";
import { capitalised } from "../../ui/format.js";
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
import { card, list, maybe, oneOf, record, share, VIEW } from "../codec.js";
import { cardSymbols, listLines } from "../text.js";
import { spotBlocks } from "./equities.js";

/** @import { Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const effect = oneOf(null, "out", "split", "false out", "danger");
const codec = record({
  ...VIEW,
  cards: list(record({ card, equity: maybe(share), margin: maybe(share), effect }), 54),
});

/** @type {Kind<Decoded<typeof codec>>} */
export const outs = {
  id: "outs",
  label: "Outs",
  applies({ inputs, session }) {
    const { size } = session.streets.shown;
    return size > 0 && size < gameOf(inputs).boardSize;
  },
  isOnScreen: ({ inputs }) => inputs.display.panel === "outs",
  controls: ({ session, inputs, names }) =>
    seatPicker("Whose outs", names, inputs.hero, (seat) =>
      session.edit(withHero(session.inputs, seat)),
    ),
  gather(study) {
    needHeadline(study);
    return answerOf(study.explain("explain.next_card"));
  },
  codec,
  opens: (data) => ({ panel: "outs", options: boardOptions(data) }),
  blocks(data, spot) {
    const { inputs } = spot;
    const { ranks } = gameOf(inputs);
    const lines = listLines(
      data.cards
        .flatMap(({ equity, ...rest }) => (equity === null ? [] : { ...rest, equity }))
        .toSorted((one, other) => other.equity - one.equity)
        .map(({ card, equity, effect }) => [
          effect ? capitalised(EFFECTS[effect].words) : "Other cards",
          `${cardSymbols([card])} ${heatFigure(equity)}%`,
        ]),
    );
    /** @param {number} width */
    const rowHeight = (width) =>
      4 + 4.35 * Math.max(10, Math.min(16, (0.35 * width) / ranks.length));
    return [
      ...spotBlocks(spot),
      headingBlock(`Equity of ${nameOf(inputs, inputs.hero)}${onBoard(data)} after each next card`),
      {
        view: cardMap(data, { ranks, jokers: inputs.jokers }),
        facts: lines,
        height: (width) => (inputs.jokers ? 5 : 4) * rowHeight(width) + (width < 440 ? 64 : 44),
      },
      sentencesBlock(data),
    ];
  },
};
