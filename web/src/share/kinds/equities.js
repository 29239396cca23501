/** The board and the seats with their equities: in full, or in brief above another block. */
import { html, nothing } from "lit";
import { cardsUntil, dealtSize, fieldsOf } from "../../state/fields.js";
import { gameOf, streetsOf } from "../../state/line.js";
import { cardBack, cardFace, cardSpace } from "../../ui/card.js";
import { cssVars } from "../../ui/css-vars.js";
import { capitalised, margin, methodText, percent } from "../../ui/format.js";
import { seatColour } from "../../ui/seat-colour.js";
import { NotReady, nameOf } from "../block.js";
import { record } from "../codec.js";
import { cardSymbols, oneLine, textHeight } from "../text.js";

/** @import { Block, Kind, Published } from "../block.js" */
/** @typedef {ReturnType<typeof seatRows>[0]} Row */

const UNKNOWN = "?";
/** By itself, it would read as an equity. */
const TOP_SHARE = /^[\d.]+%$/;
const ROOMY_SEATS = 4;
/** More parts than this take two lines. */
const PARTS_IN_A_LINE = 3;

/** @type {Kind<{}>} */
export const equities = {
  id: "equities",
  label: "Equities",
  applies: () => true,
  isOnScreen: () => true,
  gather({ session, inputs }) {
    const isComing = session.calculation.phase === "working" && inputs.players.every(Boolean);
    if (isComing && !session.published) throw new NotReady();
    return {};
  },
  codec: record({}),
  opens: () => ({ panel: "" }),
  blocks: (_, spot) => spotBlocks(spot, { isBrief: false }),
};

/**
 * The spot that another block is about. With no figures, it gives nothing away.
 * @param {Published} spot
 * @returns {Block[]}
 */
export function spotBlocks(spot, { isBrief = true } = {}) {
  const { inputs, figures } = spot;
  const rows = seatRows(spot);
  const words = rows[0].parts.map(({ word }) => capitalised(word));
  const table = {
    head: ["Seat", "Hand", ...(figures ? ["Equity", ...words] : [])],
    rows: rows.map((row) => [
      row.label,
      row.text || cardSymbols(row.cards),
      ...(figures ? [`${row.figure} ${row.margin}`.trim()] : []),
      ...row.parts.map(({ share }) => percent(share)),
    ]),
    firstFigure: 2,
  };
  const seed = figures?.method === "sampled" && inputs.seed ? `, seed “${inputs.seed}”` : "";
  const size = isBrief ? "brief" : rows.length > ROOMY_SEATS ? "crowded" : "roomy";
  const seats = {
    view: rows.map((row, seat) => seatView(row, seat, size)),
    facts: [table],
    height: (/** @type {number} */ width) =>
      rows.reduce((sum, row) => sum + 6 + seatHeight(row, width, size), -6),
    caption: narrowings(inputs).map(
      (streets, seat) =>
        streets.join(", ") && `${rows[seat].label} narrowed on the ${streets.join(", ")}`,
    ),
    method: figures && oneLine(methodText(figures) + seed),
  };
  return [boardBlock(inputs, { isBrief }), seats];
}

/**
 * The board on the shown street, and the dead cards.
 * @param {Published["inputs"]} inputs
 * @returns {Block}
 */
export function boardBlock(inputs, { isBrief = true } = {}) {
  const { boards, dead } = fieldsOf(inputs, null);
  const { shown } = streetsOf(inputs, dealtSize(boards));
  const dealt = cardsUntil(boards, inputs.street ? shown.size : undefined);
  const rows = dealt.map((cards, at) => {
    const spaces = Array.from({ length: gameOf(inputs).boardSize - cards.length }, cardSpace);
    return html`<div role="group" aria-label=${cards.length ? boards[at].label : "No board yet"}
      >${dealt.length > 1 ? html`<b aria-hidden="true">${at + 1}</b>` : nothing}${cards.map(cardFace)}${spaces}</div>`;
  });
  const isDrawn = dealt.flat().length > 0 || !isBrief;
  return {
    view: isDrawn
      ? html`<div class="poster-board felt" ?data-brief=${isBrief}>${rows}</div>`
      : nothing,
    facts: dealt.map((cards, at) =>
      cards.length ? `${boards[at].label}: ${cardSymbols(cards)}` : "",
    ),
    height: () => (isDrawn ? (isBrief ? 8 + 46 * rows.length : 16 + 66 * rows.length) : 0),
    caption: [
      boards[0].cards ? "" : `Board: ${inputs.board}`,
      dead.text && `Dead: ${dead.cards ? cardSymbols(dead.cards) : dead.text}`,
    ],
  };
}

/**
 * For each seat, the streets up to the shown one on which its range was narrowed.
 * @param {Published["inputs"]} inputs
 */
export function narrowings(inputs) {
  const { seats, boards } = fieldsOf(inputs, null);
  const { reached, shown } = streetsOf(inputs, dealtSize(boards));
  const streets = reached.filter(({ size }) => size <= shown.size).map(({ name }) => name);
  return seats.map(({ cards, size }, seat) =>
    streets.filter((name) => inputs.keeps[seat][name] && cards?.length !== size),
  );
}

/** @param {Published} spot */
export function seatRows({ inputs, figures }) {
  const narrowed = narrowings(inputs);
  return fieldsOf(inputs, null).seats.map(({ text, cards, size }, seat) => {
    const known = cards?.length ?? 0;
    /** @type {string[]} */
    const unknown = cards && text ? Array(size - known).fill(UNKNOWN) : [];
    const start = known ? "" : cards && text ? "Random hand" : text.replace(TOP_SHARE, "Top $&");
    const choices = narrowed[seat].map((name) => `${name}: ${inputs.keeps[seat][name]}`);
    // Each part is cut by itself, so that a long range does not hide that it was narrowed.
    const parts = [start, ...choices].map((part) => oneLine(part.replace(/, ?/g, ", ")));
    return {
      label: nameOf(inputs, seat),
      cards: [...(cards ?? []), ...unknown],
      text: known ? "" : parts.join("; "),
      ...seatFigures(figures?.players[seat]),
    };
  });
}

/** @param {import("../../link/figures.js").SeatFigures | undefined} player */
function seatFigures(player) {
  if (!player) return { figure: "", margin: "", parts: [], bar: [0, 0] };
  const { win, tie, high, low, first_board, second_board, split, quartered } = player;
  const usual = high === null ? { win, tie } : { high, low, scoop: win };
  const twoBoards = {
    "1st board": first_board,
    "2nd board": second_board,
    scoop: win,
    split,
    quartered,
  };
  const parts = Object.entries(first_board === null ? usual : twoBoards).map(([word, share]) => ({
    word,
    share: share ?? 0,
  }));
  return {
    figure: percent(player.equity),
    margin: player.margin ? margin(player.margin) : "",
    parts,
    bar: parts.slice(0, 2).map(({ share }) => (first_board === null ? share : share / 2)),
  };
}

/**
 * @param {Row} row
 * @param {number} seat
 * @param {"roomy" | "crowded" | "brief"} size
 */
function seatView({ label, cards, text, figure, margin, parts, bar: [first, second] }, seat, size) {
  const faces = cards.map((name) => (name === UNKNOWN ? cardBack() : cardFace(name)));
  const words = parts.map(({ word, share }) => `${word} ${percent(share)}`);
  const [upper = [], lower] = [
    words.slice(0, -PARTS_IN_A_LINE),
    words.slice(-PARTS_IN_A_LINE),
  ].filter((line) => line.length);
  const bar = html`<div class="poster-bar" ${cssVars({ "--first": first, "--second": second })}></div>
    <p class="poster-parts muted numeric" data-count=${Math.min(parts.length, PARTS_IN_A_LINE)}>
      <span>${upper.join(", ")}</span><span><span class="poster-word">equity</span> ${margin}</span>
    </p>
    ${lower ? html`<p class="poster-parts muted numeric">${lower.join(", ")}</p>` : nothing}`;
  return html`<div class="poster-seat" data-size=${size} ${seatColour(seat)}>
    ${cards.length ? html`<span class="cards" data-count=${cards.length}>${faces}</span>` : nothing}
    <div class="poster-who">
      <b>${label}</b>
      <span class=${cards.length ? "muted" : ""} title=${text}>${unbroken(text)}</span>
    </div>
    <span class="figure">${figure || (size === "brief" ? "" : "–")}</span>
    ${size === "brief" ? nothing : bar}
  </div>`;
}

/** A line would break `A5s-A2s` at its hyphen. @param {string} text */
function unbroken(text) {
  return text
    .split(/(\w{1,4}-\w{1,4})/)
    .map((part, at) => (at % 2 ? html`<span>${part}</span>` : part));
}

/**
 * @param {Row} row
 * @param {number} width
 * @param {"roomy" | "crowded" | "brief"} size
 */
function seatHeight({ label, cards, text, parts }, width, size) {
  const card = size === "roomy" ? 38 : 27;
  const hand = cards.length && 10 + 1.1 * cards.length * (cards.length > 2 ? 24 : card);
  const room = Math.max(30, width - hand - (size === "brief" ? 78 : 108));
  const words = [
    textHeight(label, room, 13, { leading: 1.3, bold: true }),
    textHeight(text, room, 13, { leading: 1.3 }),
  ];
  return (
    Math.max(1.4 * card, words[0] + words[1]) +
    (size === "brief" ? 0 : parts.length > PARTS_IN_A_LINE ? 49 : 30)
  );
}
