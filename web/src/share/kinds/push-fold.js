/** The heads-up push-or-fold chart, which depends on no seat's cards. */
import { html } from "lit";
import { pushFoldGrids } from "../../features/decide/push-fold-chart.js";
import { blankInputs } from "../../link/equity.js";
import { askChart } from "../../state/stakes.js";
import { amount } from "../../ui/amount.js";
import { defineOnce, LightElement } from "../../ui/element.js";
import { answerOf, headingBlock } from "../block.js";
import { list, number, record, share, text, VIEW } from "../codec.js";
import { isAsked, opensOn, smallPrintHeight } from "./decision.js";
import { MAX_CELLS, named } from "./grid.js";

/** @import { Kind } from "../block.js" */
/** @import { Codec, Decoded } from "../codec.js" */

/** In pixels, as in poster.css: the least width for the two grids side by side, and their gap. */
const [SIDE_BY_SIDE, GAP] = [540, 20];
/** In pixels: a grid's heading, and the two lines about the hand that is pointed at. */
const AROUND_GRID = 74;

/** @type {Codec<number>} With only the digits that are shown. */
const gain = { ...number, write: (value) => Number(amount(value)) };
const codec = record({
  summary: VIEW.summary,
  push: text(2000),
  call: text(2000),
  push_share: share,
  call_share: share,
  hands: list(record({ push: share, push_gain: gain, call: share, call_gain: gain }), MAX_CELLS),
});

/** @type {Kind<Decoded<typeof codec>>} */
export const pushFold = {
  id: "pushfold",
  label: "Push/fold",
  game: "Heads-up push or fold",
  applies: (study) => isAsked(study, "chart") || Boolean(study.inputs.chart.trim()),
  isOnScreen: (study) => isAsked(study, "chart"),
  gather: (study) => answerOf(askChart(study)),
  codec,
  opens: (_, inputs) => opensOn(inputs, "chart"),
  blocks(data) {
    const hands = named(data.hands, blankInputs()).map((each) => ({ ...each, hand: each.name }));
    const [lead = "", ...working] = data.summary;
    const ranges = [`Push: ${data.push}`, `Call: ${data.call}`];
    const chart = { ...data, hands };
    const grids = {
      view: html`<cc-push-fold .chart=${chart}></cc-push-fold>`,
      facts: [...ranges.map((line) => line.replaceAll(",", ", ")), ...working],
      height: (/** @type {number} */ width) =>
        smallPrintHeight(data.summary, width) +
        (width < SIDE_BY_SIDE
          ? 2 * (Math.min(width, 320) + AROUND_GRID) + GAP
          : width / 2 + AROUND_GRID),
    };
    return [headingBlock(lead), grids];
  },
};

/** The chart, spelling out whichever hand the reader picks. */
class PushFoldChart extends LightElement {
  /** @override */
  static properties = { chart: { attribute: false }, current: { state: true } };

  constructor() {
    super();
    /** @type {Parameters<typeof pushFoldGrids>[0] | undefined} */
    this.chart = undefined;
    this.current = 0;
  }

  /** @override */
  render() {
    /** @param {number} current */
    const onPick = (current) => Object.assign(this, { current });
    return this.chart && pushFoldGrids(this.chart, { current: this.current, onPick });
  }
}

defineOnce("cc-push-fold", PushFoldChart);
