/** What the table says beside its cards: where the deck is from, and what it has replaced. */
import { html, nothing } from "lit";
import { navigate } from "../../link/address.js";
import { writeLink } from "../../link/envelope.js";
import { fold } from "../../ui/form.js";
import { counted } from "../../ui/format.js";
import { helpLink } from "../../ui/help-link.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";
import { anyRow } from "./cards.js";
import { leftText } from "./remaining.js";
import { SEED_WARNING } from "./share.js";

/** @import { Dealer } from "./dealer.js" */
/** @import { DeckInPlay } from "../../runtime/replies.js" */

const CARDS_TO_RECOGNISE = 5;

/**
 * @param {Dealer} dealer
 * @param {boolean} isFromLink
 * @param {(deck: DeckInPlay) => void} bringBack
 */
export function notices({ deck, keep, earlier: [last], store }, isFromLink, bringBack) {
  const seeded = typeof deck?.seed === "string";
  const isJustReplaced = last && (!deck || (keep && deck.draws.length < 2));
  return [
    isJustReplaced
      ? html`<p class="message row spread">
          The earlier deck had ${leftText(last)}. ${bringBackButton(last, bringBack)}
        </p>`
      : nothing,
    isFromLink
      ? html`<p class="message row spread">
          This deal comes from a link${seeded || !deck ? "" : ", which shows the cards but proves nothing"}.
          ${ownDeckButton()}
        </p>`
      : nothing,
    seeded
      ? html`<p class="message warning">
          Seeded with “${deck.seed}”. ${SEED_WARNING}
          ${keep ? "" : "Each deal starts again from the top, unless you keep drawing."}
        </p>`
      : nothing,
    keep && store.blocked
      ? html`<p class="message warning">This browser blocks storage, so a reload will lose the deck.</p>`
      : nothing,
  ];
}

/**
 * @param {DeckInPlay[]} earlier
 * @param {(deck: DeckInPlay) => void} bringBack
 */
export function earlierDecks(earlier, bringBack) {
  if (!earlier.length) return nothing;
  const rows = earlier.map(
    (deck) => html`<div class="row spread deal-earlier">
      <div>
        <p class="small">${leftText(deck)} after ${counted(deck.draws.length, "draw")}. It began:</p>
        ${anyRow(deck.dealt.slice(0, CARDS_TO_RECOGNISE))}
      </div>
      ${bringBackButton(deck, bringBack)}
    </div>`,
  );
  return fold("Earlier decks", rows);
}

/**
 * @param {DeckInPlay} deck
 * @param {(deck: DeckInPlay) => void} bringBack
 */
function bringBackButton(deck, bringBack) {
  return html`<button type="button" class="button small" @click=${singleTap(() => bringBack(deck))}
    >${icon("undo")}Bring it back</button>`;
}

export function ownDeckButton() {
  const go = singleTap(() => navigate(writeLink("deal", {})));
  return html`<button type="button" class="button small" @click=${go}>Go to my own deck</button>`;
}

export const HOW_IT_SHUFFLES = fold(
  "Why it is fair",
  html`<ul class="prose">
    <li>The deck starts in order: 2 to ace in spades, hearts, diamonds and clubs, or as you list it.</li>
    <li>
      From the bottom up, each position swaps with itself or one above it. This is the Fisher–Yates
      shuffle, and it makes every order equally likely.
    </li>
    <li>
      Each pick comes from your browser's cryptographic generator. A value that would favour some
      cards is thrown away and drawn again.
    </li>
    <li>Cards come off the top, one whole hand after another. Jokers have no rank or suit here.</li>
  </ul>
  <p class="prose">${helpLink("fairness", "the-shuffle", "The shuffle, step by step")}</p>`,
);
