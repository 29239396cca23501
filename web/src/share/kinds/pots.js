/** Everyone all in: the main pot, the side pots and what each seat ends with. */
import { html } from "lit";
import { chipRows, potBars, potShares } from "../../features/decide/all-in.js";
import { chipsOf, missingStack } from "../../state/stakes.js";
import { answerOf, estimateBlock, nameOf, needHeadline } from "../block.js";
import { check, list, number, record, share, text, VIEW, whole } from "../codec.js";
import { textHeight } from "../text.js";
import { isAsked, opensOn, smallPrintHeight, stakesCaption } from "./decision.js";
import { spotBlocks } from "./equities.js";

/** @import { Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const shares = list(share, 10);
const codec = record({
  ...VIEW,
  unit: text(12),
  pots: list(
    record({ amount: number, seats: list(whole(10), 10), equities: shares, margins: shares }),
    10,
  ),
  seats: list(record({ stack: number, chips: number, gain: number, margin: number }), 10),
});

/** @type {Kind<Decoded<typeof codec>>} */
export const pots = {
  id: "pots",
  label: "Side pots",
  applies: (study) => !missingStack(study),
  isOnScreen: (study) => isAsked(study, "allin"),
  gather(study) {
    needHeadline(study);
    return answerOf(study.explain("explain.all_in", chipsOf(study.inputs)));
  },
  codec,
  opens: (_, inputs) => opensOn(inputs, "allin"),
  blocks(data, spot) {
    const { inputs } = spot;
    const names = data.seats.map((_, seat) => nameOf(inputs, seat));
    for (const { seats, equities } of data.pots)
      check(seats.length === equities.length && seats.every((seat) => names[seat - 1]));
    const [lead = "", ...working] = data.summary;
    const divided = potShares(data, names).map(({ title, size, parts }) => ({
      heading: `${title} (${size})`,
      parts: parts.map(({ name, text }) => `${name} ${text}`),
    }));
    const [head, ...rows] = chipRows(data, names);
    /** A part is not broken between lines, and has a swatch. @type {(parts: string[], width: number) => number} */
    const keyHeight = (parts, width) =>
      textHeight(parts.map((part) => `mm${part.replaceAll(" ", ".")}`).join(" "), width, 13);
    /** @type {(row: string[], width: number) => number} */
    const rowHeight = (row, width) =>
      9 + Math.max(...row.map((cell) => textHeight(cell, width / 4 - 8, 13)));
    const block = {
      view: html`<div class="explain-body">${potBars(data, names)}</div>`,
      facts: [
        lead,
        ...divided.map(({ heading, parts }) => `${heading}: ${parts.join(", ")}`),
        { head, rows, firstFigure: 1 },
        ...working,
      ],
      caption: stakesCaption({ ...inputs, payouts: "", others: "" }, {}),
      height: (/** @type {number} */ width) =>
        [
          textHeight(lead, width, 15, { bold: true }) + 6,
          ...divided.map(({ parts }) => 50 + keyHeight(parts, width)),
          ...[head, ...rows].map((row) => rowHeight(row, width)),
        ].reduce((sum, height) => sum + height, smallPrintHeight(data.summary, width)),
    };
    return [...spotBlocks(spot), block, ...estimateBlock(data)];
  },
};
