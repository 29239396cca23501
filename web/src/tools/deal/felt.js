/** The cards on the table, and the same as text. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { cardBack, cardRow } from "../../ui/card.js";

/** @import { DeckInPlay, DealtHand } from "../../runtime/replies.js" */
/** @typedef {{label: string, hand: DealtHand, wins?: boolean}} Place */

/**
 * The latest draw, or a whole hand of hold'em once it has a board.
 * @param {DeckInPlay | null} deck
 * @returns {Place[]}
 */
export function placesOf(deck) {
  const holdem = playedOut(deck);
  if (!holdem?.board) return labelled(deck?.draws.at(-1) ?? []);
  const players = labelled(holdem.hands).map((place, index) => ({
    ...place,
    wins: holdem.winners.includes(index),
  }));
  return [...players, { label: "Board", hand: holdem.board }];
}

/**
 * The hand of hold'em on the table, if it has players enough for a showdown.
 * @param {DeckInPlay | null} deck
 */
export function playedOut(deck) {
  return deck?.holdem && deck.holdem.hands.length > 1 ? deck.holdem : null;
}

/**
 * All that is on the table, in words.
 * @param {DeckInPlay} deck
 */
export function tableText(deck) {
  return [placesText(placesOf(deck)), playedOut(deck)?.result].filter(Boolean).join("\n");
}

/** @param {DealtHand[]} hands */
export function labelled(hands) {
  return hands.map((hand, index) => ({ label: hands.length > 1 ? `Hand ${index + 1}` : "", hand }));
}

/**
 * A line for each hand, in words.
 * @param {Place[]} places
 */
export function placesText(places) {
  return places
    .map(
      ({ label, hand }) =>
        `${label && `${label}: `}${hand.words}${hand.name ? ` (${hand.name})` : ""}`,
    )
    .join("\n");
}

/** @param {DealtHand} hand */
export function chanceText({ name, chance }) {
  if (!chance) return "";
  const kind = name ? chance.of.toLowerCase() : "a joker";
  return `Chance of ${kind}: ${chance.percent}, ${chance.one_in} (${chance.fraction})`;
}

/**
 * @param {DeckInPlay | null} deck
 * @param {string} hint What to say while no cards are out.
 * @param {boolean} isBusy
 */
export function felt(deck, hint, isBusy) {
  const places = placesOf(deck);
  const result = playedOut(deck)?.result;
  const cards = places.reduce((total, { hand }) => total + hand.cards.length, 0);
  const size = cards <= 5 && places.length < 2 ? "large" : cards <= 21 ? "medium" : "small";
  return html`<section class="felt deal-felt" data-cards=${size} aria-label="Cards dealt" aria-busy=${isBusy}>
    ${places.length ? places.map(place) : html`<div class="deal-place">${cardBack("The deck")}<p>${hint}</p></div>`}
    ${result ? html`<p class="deal-result">${result}</p>` : nothing}
  </section>`;
}

/** @param {Place} place */
function place({ label, hand, wins }) {
  const name = hand.name ?? (hand.chance && "No poker name: a joker has no rank");
  // Keyed, so that new cards are new elements and are seen to arrive.
  return keyed(
    hand.cards.join(""),
    html`<div class="deal-place" ?data-alone=${!label || label === "Board"} ?data-wins=${wins}>
      ${label ? html`<p class="deal-label">${label}</p>` : nothing}
      ${cardRow(hand.cards)}
      ${name ? html`<p class="deal-name">${name}</p>` : nothing}
      <p class="deal-words" aria-hidden="true">${unbroken(hand.words)}</p>
      ${hand.chance ? html`<p class="deal-chance">${chanceText(hand)}</p>` : nothing}
    </div>`,
  );
}

/**
 * Lines break between cards, and not within one's name.
 * @param {string} words
 */
function unbroken(words) {
  return words.split(/(?<=,) /).map((name) => html`<span>${name}</span> `);
}
