/** A poster: what every published form of a spot, a deal or an odds question shows. */
import { writeLink } from "../link/envelope.js";
import { gameOf } from "../state/line.js";
import { openingOf } from "../state/opening.js";
import { readChosen } from "./chosen.js";
import { summaryBlocks } from "./kinds/summary.js";
import { splitSummary } from "./summary-fields.js";
import { MAX_TITLE, oneLine } from "./text.js";

/** @import { Link } from "../link/envelope.js" */
/** @import { Block, Published } from "./block.js" */

/**
 * @typedef {object} Poster
 * @property {string} kind  The id of the chosen kind, or `summary` for a deal or a question.
 * @property {string} [page]  The one that draws it as an embed, if not embed.html.
 * @property {boolean} [conceals]  Whether it holds back an answer.
 * @property {number} seats  Those that its live calculator shows.
 * @property {string} title
 * @property {string} caption
 * @property {Block[]} blocks
 * @property {string | null} method  Null where its figures are missing.
 */

/** @type {Record<string, string>} */
const UNTITLED = { deal: "A deal of cards", odds: "A question of odds", sealed: "A sealed deck" };

/**
 * The poster of an embed's link, and the plain link that is left without its data. Every form is
 * made by way of this, so all show what the embed would. Throws a `LinkError`.
 * @param {Link} link
 * @param {import("./chosen.js").AnyKind[]} kinds  Those that the page can draw.
 * @returns {{poster: Poster, link: Link}}
 */
export function readPoster({ view, fields: all }, kinds) {
  const { summary, fields: rest } = splitSummary(all);
  const { xe = "", ...fields } = rest;
  const link = { view, fields };
  if (view === "equity") {
    const { inputs, figures, known } = openingOf(fields, writeLink(view, fields));
    const spot = { inputs, figures: figures ?? known?.result ?? null };
    return { poster: spotPoster(spot, readChosen(xe, kinds)), link };
  }
  const title = oneLine(summary.title || fields.t || UNTITLED[view], MAX_TITLE);
  const blocks = summaryBlocks(summary);
  const method = blocks.length ? "" : null;
  return { poster: { kind: "summary", seats: 0, title, caption: "", blocks, method }, link };
}

/**
 * @param {Published} spot
 * @param {import("./chosen.js").Chosen} chosen
 * @returns {Poster}
 */
function spotPoster(spot, { kind, data }) {
  const { inputs } = spot;
  const blocks = kind.blocks(data, spot);
  const rules = gameOf(inputs);
  const name = rules.name === inputs.game ? rules.title : inputs.game;
  const game = kind.game ?? oneLine(name, MAX_TITLE) + (inputs.jokers ? " with wild jokers" : "");
  const title = oneLine(inputs.title, MAX_TITLE);
  const caption = [title && game, ...blocks.flatMap((block) => block.caption ?? [])];
  const { method = "" } = blocks.find((block) => block.method !== undefined) ?? {};
  return {
    kind: kind.id,
    page: kind.page,
    conceals: kind.conceals,
    seats: inputs.players.length,
    title: title || game,
    caption: oneLine(caption.filter(Boolean).join(" · "), 800),
    blocks,
    method,
  };
}
