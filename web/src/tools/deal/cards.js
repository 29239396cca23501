/** Cards of any deck: playing cards, or those with names of the user's own. */
import "./cards.css";
import { html } from "lit";
import { cardFace } from "../../ui/card.js";
import { cardWords } from "../../ui/card-names.js";

/** @import { NamedCard } from "../../runtime/replies.js" */
/** @typedef {string | NamedCard} AnyCard */

/** Spades, hearts, clubs and diamonds, so that the colours alternate. Jokers come last. */
const SUIT_ORDER = "shcd12";
const RANK_ORDER = "AKQJT98765432";

/** @param {AnyCard} card */
export function anyFace(card) {
  if (typeof card === "string") return cardFace(card);
  return html`<span class="card named-card"><bdi>${card.name}</bdi></span>`;
}

/** @param {readonly AnyCard[]} cards */
export function anyRow(cards) {
  return html`<span class="cards">${cards.map(anyFace)}</span>`;
}

/** @param {AnyCard} card */
export function anyName(card) {
  return typeof card === "string" ? card : card.name;
}

/** @param {AnyCard} card */
export function anyWords(card) {
  return typeof card === "string" ? cardWords(card) : card.name;
}

/**
 * A card within a sentence.
 * @param {AnyCard} card
 */
export function theCard(card) {
  return typeof card === "string" ? `the ${cardWords(card)}` : `“${card.name}”`;
}

/**
 * By suit and rank, or by name.
 * @param {readonly AnyCard[]} cards
 */
export function sorted(cards) {
  const place = (/** @type {string} */ [rank, suit]) =>
    SUIT_ORDER.indexOf(suit) * RANK_ORDER.length + RANK_ORDER.indexOf(rank);
  return cards.toSorted((a, b) =>
    typeof a === "string" && typeof b === "string"
      ? place(a) - place(b)
      : anyName(a).localeCompare(anyName(b), undefined, { numeric: true }),
  );
}
