/** Seeded and sealed decks written from docs/fairness.md alone, to judge the core and the docs. */
import { createHash, createHmac } from "node:crypto";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sha = (...parts) =>
  createHash("sha256")
    .update(bytes(...parts))
    .digest();
const mac = (key, ...parts) =>
  createHmac("sha256", key)
    .update(bytes(...parts))
    .digest();
const hash = (label, ...parts) => sha(`cardcore/sealed/1/${label}\0`, ...parts);

function* stream(key) {
  for (let block = 0; ; block++) yield* mac(key, "shuffle\0", [0, 0, block >> 8, block & 255]);
}

const suitBySuit = (ranks) => [..."shdc"].flatMap((suit) => [...ranks].map((rank) => rank + suit));

function shuffled(key, jokers) {
  return shuffle(key, [...suitBySuit("23456789TJQKA"), ...(jokers ? ["X1", "X2"] : [])]);
}

function shuffle(key, cards) {
  const [deck, source] = [[...cards], stream(key)];
  const byte = () => source.next().value;
  for (let n = deck.length; n > 1; n--) {
    const values = n > 256 ? 65536 : 256;
    let value = values;
    while (value >= values - (values % n)) value = n > 256 ? byte() * 256 + byte() : byte();
    [deck[n - 1], deck[value % n]] = [deck[value % n], deck[n - 1]];
  }
  return deck;
}

function cardsOf(text, jokers) {
  if (text.includes("\n")) {
    const lines = text.split("\n").map((line) => /(\d+) (.+)/.exec(line));
    return lines.flatMap(([, count, name]) => Array(Number(count)).fill(name));
  }
  const [name, without = ""] = text.split(" without ");
  const decks = Number.parseInt(name, 10);
  const lowest = { euchre: 7, pinochle: 7, skat: 5, short: 4 }[name] ?? 0;
  const kept = suitBySuit("23456789TJQKA".slice(lowest)).filter(
    ([rank, suit]) => !without.includes(rank + "♠♥♦♣"["shdc".indexOf(suit)]),
  );
  const copies = (count, cards) => Array(count).fill(cards).flat();
  return [
    ...copies(decks || (name === "pinochle" ? 2 : 1), kept),
    ...copies(jokers ? decks || 1 : 0, ["X1", "X2"]),
  ];
}

/** Version 2. */
export function otherDeck(deckText, jokers, secretHex, text) {
  const hash2 = (label, ...parts) => sha(`cardcore/sealed/2/${label}\0`, ...parts);
  const [cards, secret] = [cardsOf(deckText, jokers), Buffer.from(secretHex, "hex")];
  const size = hash2("deck", [Number(jokers)], deckText);
  const commitment = hash2("secret", size, secret);
  const context = hash2("context", commitment, size, text);
  const key = mac(secret, context);
  const order = shuffle(key, cards);
  const leaf = (n, at = [n >> 8, n & 255]) =>
    hash2("leaf", context, at, order[n - 1] ?? "--", mac(key, "salt\0", at).subarray(0, 16));
  const node = (level, i) =>
    level ? hash2("node", node(level - 1, 2 * i), node(level - 1, 2 * i + 1)) : leaf(i + 1);
  const depth = Math.max(3, Math.ceil(Math.log2(cards.length / 7)));
  const roots = [0, 1, 2, 3, 4, 5, 6].map((i) => node(depth, i));
  return {
    seeded: shuffle(sha("cardcore/seeded/1\0", "table 4"), cards),
    deck: commitment.toString("hex", 0, 6),
    code: hash2("code", context, ...roots).toString("hex", 0, 8),
  };
}

function base62(data, width) {
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  let text = "";
  for (let n = BigInt(`0x${data.toString("hex")}`); n; n /= 62n) text = digits[n % 62n] + text;
  return text.padStart(width, "0");
}

export function seeded(seed, jokers) {
  return shuffled(sha("cardcore/seeded/1\0", seed), jokers).join(" ");
}

export function sealed(secretHex, jokers, text) {
  const secret = Buffer.from(secretHex, "hex");
  const size = jokers ? 54 : 52;
  const commitment = hash("secret", [size], secret);
  const context = hash("context", commitment, [size], text);
  const key = mac(secret, context);
  const order = shuffled(key, jokers);
  const salt = (n) => mac(key, "salt\0", [n]).subarray(0, 16);
  const node = (level, i) =>
    level
      ? hash("node", node(level - 1, 2 * i), node(level - 1, 2 * i + 1))
      : hash("leaf", context, [i + 1], order[i] ?? "--", salt(i + 1));
  const roots = [0, 1, 2, 3, 4, 5, 6].map((i) => node(3, i));
  const path = (i) => [0, 1, 2].map((level) => node(level, (i >> level) ^ 1));
  return {
    deck: commitment.toString("hex", 0, 6),
    code: hash("code", context, ...roots).toString("hex", 0, 8),
    order: order.join(" "),
    promise: base62(commitment, 43),
    seal: base62(bytes(...roots), 301),
    proofs: order.map((_, i) => base62(bytes(salt(i + 1), ...path(i)), 151)),
  };
}
