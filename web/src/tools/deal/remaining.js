/** What is left of a kept deck, and what has been drawn from it. */
import "../../ui/copy.js";
import { html, nothing } from "lit";
import { games } from "../../runtime/build-data.js";
import { suitIcon } from "../../ui/card.js";
import { cardWords, JOKERS, rankLabel, suitOf, suitRows } from "../../ui/card-names.js";
import { counted } from "../../ui/format.js";
import { anyName, anyRow } from "./cards.js";
import { labelled, placesText } from "./felt.js";

/** @import { DeckInPlay } from "../../runtime/replies.js" */

/** @param {DeckInPlay} deck */
export function leftText({ contents: { size }, dealt }) {
  return `${counted(size - dealt.length, "card")} left`;
}

/**
 * The cards still in the deck, laid out by suit, which tells nothing of their order.
 * @param {DeckInPlay} deck
 */
export function cardsLeft({ contents, dealt }) {
  const left = new Map(contents.cards.map(({ name, copies }) => [name, copies]));
  for (const name of dealt.map(anyName)) left.set(name, (left.get(name) ?? 0) - 1);
  if (!contents.base) {
    const kinds = [...left].filter(([, copies]) => copies);
    return html`<ul class="deal-kinds small" aria-label="Cards left">
      ${kinds.map(([name, copies]) => html`<li>${copies} × <bdi>${name}</bdi></li>`)}
    </ul>`;
  }
  const hasCopies = contents.size > contents.cards.length;
  const names = suitRows(games[0]?.ranks ?? "").flat();
  const cells = [...names, ...(contents.jokers ? JOKERS : [])].map((name) => {
    const copies = left.get(name);
    if (!copies) return html`<span class="gone"></span>`;
    return html`<span role="img" aria-label="${hasCopies ? `${copies} × ` : ""}${cardWords(name)}" data-suit=${suitOf(name)}
      >${JOKERS.includes(name) ? name : rankLabel(name)}${suitIcon(suitOf(name))}${hasCopies ? `×${copies}` : nothing}</span>`;
  });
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
        .map((hands) => html`<li><div>${hands.map(({ cards }) => anyRow(cards))}</div></li>`)}
    </ol>`;
}
