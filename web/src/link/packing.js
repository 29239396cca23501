/**
 * A range's canonical text as one large number, for links that would be too long.
 * `cardcore/publish/packed_ranges.py` is its twin, and docs/links.md is the specification.
 */

const RANKS = [..."AKQJT98765432"];
/** Without Z, which a link would have to escape. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const FULL = 10_000;
/** A number has from 0 to 11 bits. */
const SIZES = 12;
const PACKED = /^[0-9A-Ya-z]{1,10000}$/;
const TERM = /^([^:]+)(?::0\.(\d{0,3}[1-9]))?$/;

/**
 * The digits, or null for anything but a list of two-card hands in canonical order and form.
 * @param {string} text
 */
export function packRange(text) {
  const places = allPlaces();
  const terms = termsOf(text, places);
  if (!terms) return null;
  const zeros = [4, 3, 2, 1].find((n) => terms.every(({ weight }) => weight % 10 ** n === 0)) ?? 0;
  const writer = new Writer();
  writer.below(places.length, terms.length - 1);
  writer.below(5, zeros);
  const [gaps, runs, ages] = freshCounts();
  /** @type {number[]} */
  const recent = [];
  let last = -1;
  for (const { place, run, weight } of terms) {
    writer.number(gaps, place - last - 1);
    last = place;
    if (places[place].length > 1) writer.number(runs, run);
    const age = recent.indexOf(weight) + 1;
    writer.number(ages, age);
    if (age) recent.splice(age - 1, 1);
    else writer.below(FULL / 10 ** zeros, weight / 10 ** zeros - 1);
    recent.unshift(weight);
  }
  return writer.digits();
}

/**
 * The text that was packed, or null if the digits stand for none.
 * @param {string} digits
 */
export function unpackRange(digits) {
  if (!PACKED.test(digits)) return null;
  const places = allPlaces();
  const reader = new Reader(digits);
  const length = reader.below(places.length) + 1;
  const unit = 10 ** reader.below(5);
  const [gaps, runs, ages] = freshCounts();
  /** @type {number[]} */
  const recent = [];
  const terms = [];
  for (let place = -1; terms.length < length; ) {
    place += reader.number(gaps) + 1;
    const names = places[place] ?? [];
    const run = names.length > 1 ? reader.number(runs) : 0;
    const age = reader.number(ages);
    if (run >= names.length || age > recent.length) return null;
    const weight = age ? recent.splice(age - 1, 1)[0] : (reader.below(FULL / unit) + 1) * unit;
    recent.unshift(weight);
    terms.push(weight === FULL ? names[run] : `${names[run]}:${weight / FULL}`);
  }
  return reader.rest ? null : terms.join(",");
}

/** Each hand or combo in canonical order, with the names of the runs that start at it. */
function allPlaces() {
  const rows = ["", "s", "o"].flatMap((suffix) =>
    RANKS.map((high, at) => RANKS.slice(at + 1).map((low) => high + low + suffix)),
  );
  const hands = [RANKS.map((rank) => rank + rank), ...rows].flatMap((row) =>
    row.map((top, at) => [
      top,
      ...row.slice(at + 1).map((end) => (at ? `${top}-${end}` : `${end}+`)),
    ]),
  );
  const suits = [..."shdc"];
  const combos = RANKS.flatMap((high, at) =>
    RANKS.slice(at).flatMap((low) =>
      suits.flatMap((first, index) =>
        suits.slice(high === low ? index + 1 : 0).map((second) => [high + first + low + second]),
      ),
    ),
  );
  return [...hands, ...combos];
}

/**
 * Each term's place, its run among that place's names, and its weight.
 * @param {string} text
 * @param {string[][]} places
 */
function termsOf(text, places) {
  const terms = [];
  let place = -1;
  for (const term of text.split(",")) {
    const [, name, decimals] = TERM.exec(term) ?? [];
    do place += 1;
    while (places[place]?.includes(name) === false);
    if (!places[place]) return null;
    const weight = decimals ? Number(decimals.padEnd(4, "0")) : FULL;
    terms.push({ place, run: places[place].indexOf(name), weight });
  }
  return terms;
}

/** @returns {number[][]} */
const freshCounts = () => [0, 1, 2].map(() => Array(SIZES).fill(1));

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** An entropy coder (ANS): each choice multiplies the number by 1 over its probability. */
class Writer {
  /** @type {number[][]} */
  #slices = [];

  /**
   * @param {number} total
   * @param {number} value
   */
  below(total, value) {
    this.#slices.push([value, 1, total]);
  }

  /**
   * Writes a number's length in bits, where common lengths cost less, then its lower bits.
   * @param {number[]} counts
   * @param {number} value
   */
  number(counts, value) {
    const size = 32 - Math.clz32(value);
    this.#slices.push([sum(counts.slice(0, size)), counts[size], sum(counts)]);
    counts[size] += 4;
    const least = (1 << size) >> 1;
    this.below(least || 1, value - least);
  }

  digits() {
    let number = 0n;
    for (const slice of this.#slices.toReversed()) {
      const [start, width, total] = slice.map(BigInt);
      number = (number / width) * total + start + (number % width);
    }
    let digits = "";
    for (; number || !digits; number /= BASE) digits = DIGITS[Number(number % BASE)] + digits;
    return digits;
  }
}

/** Decodes the writer's choices, in the order they were written. */
class Reader {
  /** @param {string} digits */
  constructor(digits) {
    this.rest = [...digits].reduce(
      (rest, digit) => rest * BASE + BigInt(DIGITS.indexOf(digit)),
      0n,
    );
  }

  /** @param {number} total */
  below(total) {
    const value = this.rest % BigInt(total);
    this.rest /= BigInt(total);
    return Number(value);
  }

  /** @param {number[]} counts */
  number(counts) {
    let point = this.below(sum(counts));
    let size = 0;
    while (point >= counts[size]) point -= counts[size++];
    this.rest = this.rest * BigInt(counts[size]) + BigInt(point);
    counts[size] += 4;
    const least = (1 << size) >> 1;
    return least + this.below(least || 1);
  }
}
