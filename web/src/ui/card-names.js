/** Card names (`As`, `Td`, `X1`), and how they are shown and said. */

/** @typedef {"s" | "h" | "d" | "c" | "joker"} Suit */

export const SUITS = /** @type {const} */ (["s", "h", "d", "c"]);
export const JOKERS = ["X1", "X2"];
export const SUIT_WORDS = { s: "Spades", h: "Hearts", d: "Diamonds", c: "Clubs" };

/** @type {Record<string, string>} */
const RANK_WORDS = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

/** Outlines in a 100 by 100 box. Fonts would draw suits unevenly, or as emoji. */
export const SUIT_PATHS = {
  s: "M50 2C34 24 6 38 6 60c0 13 9 21 20 21 8 0 15-4 20-11-1 12-5 21-13 28h34c-8-7-12-16-13-28 5 7 12 11 20 11 11 0 20-8 20-21C94 38 66 24 50 2Z",
  h: "M50 96C32 73 4 57 4 31 4 16 15 6 28 6c10 0 18 6 22 16 4-10 12-16 22-16 13 0 24 10 24 25 0 26-28 42-46 65Z",
  d: "M50 1Q68 28 90 50 68 72 50 99 32 72 10 50 32 28 50 1Z",
  c: "M50 2a21 21 0 0 0-12 38l2 5a22 22 0 1 0 6 23c-1 13-5 23-13 30h34c-8-7-12-17-13-30a22 22 0 1 0 6-23l2-5A21 21 0 0 0 50 2Z",
  joker: "m50 3 13 32 35 3-27 23 9 34-30-19-30 19 9-34L2 38l35-3Z",
};

/**
 * The deck as it is always laid out: a suit to a row, from the ace down.
 * @param {string} ranks Their letters, lowest first.
 */
export function suitRows(ranks) {
  return SUITS.map((suit) => [...ranks].reverse().map((rank) => rank + suit));
}

/** @param {string} name */
export function suitOf(name) {
  return /** @type {Suit} */ (JOKERS.includes(name) ? "joker" : name.charAt(1));
}

/**
 * What a card prints in its corner: `10` for `Td`.
 * @param {string} name
 */
export function rankLabel(name) {
  return JOKERS.includes(name) ? "JOKER" : name.charAt(0).replace("T", "10");
}

/**
 * A card as it is said: `Ace of Spades`, `Joker 1`.
 * @param {string} name
 */
export function cardWords(name) {
  const suit = suitOf(name);
  if (suit === "joker") return `Joker ${name.charAt(1)}`;
  return `${RANK_WORDS[name.charAt(0)] ?? name.charAt(0)} of ${SUIT_WORDS[suit]}`;
}
