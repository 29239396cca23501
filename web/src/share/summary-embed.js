/** The embed of some cards and a few lines of text, which its link holds in four fields. */
import { html, nothing } from "lit";
import { cardRow } from "../ui/card.js";
import { MAX_TITLE, oneLine } from "./text.js";

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[][]} cards  A row for each hand.
 * @property {string[]} labels  One for each row.
 * @property {string[]} lines  An answer in words, then its details.
 */

/** Eight decks and their jokers. */
const MAX_ROWS = 432;
const MAX_LABEL = 60;
const CARD_NAME = /^([2-9TJQKA][shdc]|X[12])$/;

/** @param {Summary} summary */
export function summaryFields({ title, cards, labels, lines }) {
  const fields = {
    pt: title,
    pc: cards.map((names) => names.join("")).join(" "),
    pn: labels.join("\n"),
    pl: lines.join("\n"),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, text]) => text));
}

/**
 * @param {string} id  The view of the links that it draws.
 * @param {string} untitled  The title for a link that has none.
 * @returns {import("./publication.js").Embed<any, Summary>}
 */
export function summaryEmbed(id, untitled) {
  return {
    id,
    page: "embed.html",
    read({ fields: { t, pt, pc = "", pn = "", pl = "" } }) {
      /** @type {(text: string, separator: string | RegExp) => string[]} */
      const split = (text, separator) => (text ? text.split(separator, MAX_ROWS) : []);
      return {
        title: oneLine(pt || t || untitled, MAX_TITLE),
        cards: split(pc, " ").map((names) =>
          (names.match(/../g) ?? []).filter((name) => CARD_NAME.test(name)).slice(0, MAX_ROWS),
        ),
        labels: split(pn, "\n").map((label) => oneLine(label, MAX_LABEL)),
        lines: split(pl, /\n+/).map((line) => oneLine(line)),
      };
    },
    draw(_, { title, cards, labels, lines }) {
      const hands = cards.map(
        (names, row) => html`<div class="post-hand felt">
          ${labels[row] ? html`<p class="small">${labels[row]}</p>` : nothing} ${cardRow(names)}
        </div>`,
      );
      const answer = html`<div class="post-lines ${hands.length ? "" : "felt"}"
        >${lines.map((line) => html`<p>${line}</p>`)}</div>`;
      const body = lines.length ? [hands, answer] : hands;
      return { title, body, method: body.length ? "" : null };
    },
  };
}
