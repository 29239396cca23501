/** What can be done with the cards on the table. */
import "../../ui/copy.js";
import { html, nothing } from "lit";
import { navigate } from "../../link/address.js";
import { blankInputs, equityLink } from "../../link/equity.js";
import { shareButtons } from "../../share/buttons.js";
import { singleTap } from "../../ui/single-tap.js";
import { holdemOnTable, placesOf, tableText } from "./felt.js";
import { shareable } from "./share.js";

/** @import { OpenDeck } from "./decks.js" */
/** @import { DeckInPlay, HoldemHand } from "../../runtime/replies.js" */

/**
 * @param {DeckInPlay} deck
 * @param {OpenDeck} openDeck
 * @param {() => void} dealStreet
 * @param {boolean} embedded
 */
export function outcome(deck, openDeck, dealStreet, embedded) {
  const places = placesOf(deck);
  const { holdem } = deck;
  const street = holdemOnTable(deck)?.next;
  const toEquity = holdem && (holdemOnTable(deck) || !holdem.board) && !embedded;
  const { dealer } = openDeck;
  const coming = () => dealer.settled().then((settled) => settled && shareable(settled, openDeck));
  const share = shareButtons(shareable(deck, openDeck), dealer.isBusy ? coming : null);
  return html`<div class="row deal-actions">
    ${
      street
        ? html`<button type="button" class="button primary" @click=${singleTap(dealStreet)}
            >Deal ${street.name}</button>`
        : nothing
    }
    ${
      toEquity
        ? html`<button type="button" class="button" @click=${singleTap(() => navigate(spotLink(holdem, deck.contents.jokers)))}
            >Send to Equity</button>`
        : nothing
    }
    ${places.length ? html`<cc-copy-button label="Copy as text" .text=${tableText(deck)}></cc-copy-button>` : nothing}
    ${embedded || (!places.length && deck.seed === null) ? nothing : share}
  </div>`;
}

/**
 * Earlier draws are dead cards, and a lone hand plays a random one.
 * @param {HoldemHand} holdem
 * @param {boolean} jokers
 */
function spotLink({ hands, board, dead }, jokers) {
  const players = hands.map(({ cards }) => cards.join(""));
  return equityLink({
    ...blankInputs(),
    jokers,
    players: players.length > 1 ? players : [...players, "random"],
    board: board?.cards.join("") ?? "",
    dead,
  });
}
