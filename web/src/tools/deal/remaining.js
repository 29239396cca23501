/** What is left of a kept deck, and what has been drawn from it. */
import "../../ui/copy.js";
import { html, nothing } from "lit";
import { games } from "../../runtime/build-data.js";
import { cardRow, suitIcon } from "../../ui/card.js";
import { cardWords, JOKERS, rankLabel, suitOf, suitRows } from "../../ui/card-names.js";
import { counted } from "../../ui/format.js";
import { labelled, placesText } from "./felt.js";

/** @import { DeckInPlay } from "../../runtime/replies.js" */

/** @param {DeckInPlay} deck */
export function leftText({ size, dealt }) {
  return `${counted(size - dealt.length, "card")} left`;
}

/**
 * The cards still in the deck, laid out by suit, which tells nothing of their order.
 * @param {DeckInPlay} deck
 */
export function cardsLeft(deck) {
  const names = suitRows(games[0]?.ranks ?? "").flat();
  const cells = [...names, ...(deck.jokers ? JOKERS : [])].map((name) =>
    deck.dealt.includes(name)
      ? html`<span class="gone"></span>`
      : html`<span role="img" aria-label=${cardWords(name)} data-suit=${suitOf(name)}
          >${JOKERS.includes(name) ? name : rankLabel(name)}${suitIcon(suitOf(name))}</span>`,
  );
  return html`<div class="deal-left" role="group" aria-label="Cards left">${cells}</div>`;
}

/** @param {DeckInPlay} deck */
export function drawsSoFar({ draws }) {
  if (!draws.length) return nothing;
  const text = () =>
    draws.map((hands, index) => `Draw ${index + 1}\n${placesText(labelled(hands))}`).join("\n\n");
  return html`<div class="row spread">
      <h3>Draws so far</h3>
      <cc-copy-button label="Copy all" kind="small quiet" .text=${text}></cc-copy-button>
    </div>
    <ol class="deal-draws" reversed>
      ${draws
        .toReversed()
        .map((hands) => html`<li><div>${hands.map(({ cards }) => cardRow(cards))}</div></li>`)}
    </ol>`;
}
