/** What a poster is made of, and what each kind of block has to say about itself. */
import { html } from "lit";
import { MAX_NAME, seatName } from "../state/fields.js";
import { counted } from "../ui/format.js";
import { check } from "./codec.js";
import { oneLine, textHeight } from "./text.js";

/** @import { Latest } from "../runtime/latest.js" */
/** @import { Unavailable } from "../runtime/replies.js" */
/** @import { Inputs } from "../link/equity.js" */
/** @import { Figures } from "../link/figures.js" */
/** @import { Display } from "../link/study.js" */
/** @import { Study } from "../state/study.js" */

/**
 * @typedef {{inputs: Inputs, figures: Figures | null}} Published  What a spot's plain link holds.
 *
 * @typedef {{head: string[], rows: string[][], firstFigure: number}} Table
 *   Its columns from `firstFigure` on are figures.
 * @typedef {string | Table} Fact  Every text form is made from these.
 *
 * @typedef {object} Block
 * @property {unknown} view  As an embed and the image draw it.
 * @property {unknown} [still]  For the image, where the view has controls.
 * @property {Fact[]} facts
 * @property {(width: number) => number} height  The most that the view needs, in pixels.
 * @property {string[]} [caption]  What must be known of the spot, for under the poster's title.
 * @property {string | null} [method]  Null where its figures are missing.
 *
 * @typedef {Record<string, string>} Settings  What the writer set in a kind's controls.
 */

/**
 * Something that a writer can choose to publish about a spot.
 * @template Data
 * @typedef {object} Kind
 * @property {string} id  As addresses name it.
 * @property {string} label
 * @property {string} [page]  The page that draws it, if embed.html has no room for its code.
 * @property {string} [game]  What stands for the name of the spot's game, if it is not about that.
 * @property {(study: Study) => boolean} applies
 * @property {(study: Study) => boolean} [isOnScreen]
 * @property {(study: Study, settings: Settings, set: (change: Settings) => void) => unknown} [controls]
 * @property {(study: Study, settings: Settings, published?: Data) => Data} gather  Called at each
 *   render, as a panel is. Throws `NotReady`. A check gives the published data for the settings.
 * @property {(data: Data, inputs: Inputs, study: Study) => Published} [linksTo]  If not to the spot as it stands.
 * @property {boolean} [conceals]  Whether the page would spoil it. Its link then opens the embed alone.
 * @property {import("./codec.js").Codec<Data>} codec  Published embeds depend on it: never change it.
 * @property {(data: Data) => unknown} [figures]  What a check compares, if not all of the data.
 * @property {(data: Data, inputs: Inputs) => Partial<Display>} opens  Where its link opens.
 * @property {(data: Data, spot: Published) => Block[]} blocks  Asks nothing of the core.
 */

/** A block's figures cannot be had: for the reason given, or else not yet. */
export class NotReady extends Error {}

/**
 * A question's answer. Throws `NotReady` while there is none.
 * @template {object} Answer
 * @param {Latest<Answer | Unavailable>} question
 * @returns {Answer}
 */
export function answerOf({ isCurrent, answer, error }) {
  if (!isCurrent || !answer) throw new NotReady(error?.message);
  if ("unavailable" in answer) throw new NotReady(answer.unavailable);
  return answer;
}

/**
 * Throws `NotReady` until the seats have their equities, which every view of them follows.
 * @param {Study} study
 */
export function needHeadline({ headline, session }) {
  if (headline) return;
  const { phase, problems, reading } = session.calculation;
  const cause = problems[0]?.message ?? reading?.prompt ?? "Work out the seats' equities first.";
  throw new NotReady(phase === "working" ? "" : cause);
}

/**
 * The name of a seat that a block's data names, from 0.
 * @param {Inputs} inputs
 * @param {number} seat
 */
export function nameOf(inputs, seat) {
  check(seat in inputs.players);
  return oneLine(seatName(inputs, seat), MAX_NAME);
}

/**
 * @param {string} text
 * @returns {Block}
 */
export function headingBlock(text) {
  return {
    view: html`<p class="poster-subject" role="heading" aria-level="2">${text}</p>`,
    facts: [text],
    height: (width) => 6 + textHeight(text, width, 14, { bold: true }),
  };
}

/**
 * @param {string[]} lines
 * @returns {Block}
 */
export function linesBlock(lines) {
  return {
    view: html`<div class="poster-sentences">${lines.map((line) => html`<p>${line}</p>`)}</div>`,
    facts: lines,
    height: (width) => lines.reduce((sum, line) => sum + 4 + textHeight(line, width, 13), 0),
  };
}

/**
 * What one of the core's views says.
 * @param {{method: string, deals: number | null, summary: string[]}} view
 */
export function sentencesBlock(view) {
  return linesBlock(view.summary.concat(estimateLines(view)));
}

/** For a view that draws its own sentences. @param {{method: string, deals: number | null}} view */
export const estimateBlock = (view) => estimateLines(view).map((line) => linesBlock([line]));

/** A view is exact unless it says otherwise. @param {{method: string, deals: number | null}} view */
function estimateLines({ method, deals }) {
  return method === "sampled" && deals ? [`Estimated from ${counted(deals, "deal")}.`] : [];
}

/** Of two boards a view looks at one, and must say so. @param {{on_board: number | null}} view */
export const onBoard = ({ on_board }) => (on_board ? ` on board ${on_board} alone` : "");

/** The switches that open a panel on a view's board. @param {{on_board: number | null}} view */
export const boardOptions = ({ on_board }) => (on_board === 2 ? ["second"] : []);
