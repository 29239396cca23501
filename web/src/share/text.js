/** Text as it is published. */

export const MAX_TITLE = 120;
const MAX_TEXT = 400;

/**
 * Text on one line, cut to a length, and without the marks that reverse the text after them.
 * @param {string} text
 */
export function oneLine(text, length = MAX_TEXT) {
  const plain = text
    .slice(0, 4 * length)
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]+/gu, " ");
  const characters = [...plain.trim()];
  if (characters.length <= length) return characters.join("");
  // Between words where it can be: a part of a hand or a weight would read as another.
  return `${characters
    .slice(0, length)
    .join("")
    .replace(/ \S{0,20}$/, " ")}…`;
}

/**
 * Cards in print: `A♠ 10♥`.
 * @param {string[]} names
 */
export function cardSymbols(names) {
  /** @type {Record<string, string>} */
  const symbols = { T: "10", s: "♠", h: "♥", d: "♦", c: "♣", X1: "Joker", X2: "Joker" };
  return names.map((name) => name.replace(/X.|[Tshdc]/g, (part) => symbols[part])).join(" ");
}
