/** What Share offers for a deal. */
import { summarySource } from "../../share/summary.js";
import { titled } from "../../share/title.js";
import { counted } from "../../ui/format.js";
import embed from "./deal.embed.js";
import { deckChanged } from "./decks.js";
import { chanceText, placesOf, playedOut } from "./felt.js";

/** @import { Game } from "./decks.js" */
/** @import { DeckInPlay } from "../../runtime/replies.js" */

export const SEED_WARNING = "Whoever has the seed or this link can see the whole deck.";

/**
 * @param {DeckInPlay} deck
 * @param {Game} game
 */
export function shareable(deck, game) {
  const onTitle = (/** @type {string} */ title) => {
    game.title = title;
    deckChanged();
  };
  const source = () => ({
    ...summarySource(embed, deck.link, summary(deck), { title: game.title, onTitle }),
    warning: deck.seed === null ? "" : SEED_WARNING,
  });
  return { link: titled(deck.link, game.title), source };
}

/** @param {DeckInPlay} deck */
function summary(deck) {
  const places = placesOf(deck);
  const [only] = places.length === 1 ? places : [];
  const seeded = deck.seed !== null;
  const shown = places.flatMap(({ hand }) => hand.cards).length;
  return {
    title: seeded ? "A seeded deal" : "A deal",
    cards: places.map(({ hand }) => hand.cards),
    labels: places.map(({ label, hand }) =>
      [label, only ? "" : hand.name].filter(Boolean).join(": "),
    ),
    lines: [
      playedOut(deck)?.result ??
        only?.hand.name ??
        `${counted(shown, "card")} from a deck of ${deck.size}`,
      only ? chanceText(only.hand) : "",
      seeded ? `Seed: ${deck.seed}` : "",
    ].filter(Boolean),
  };
}
