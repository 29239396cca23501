/**
 * What continues on a street, as the core spells it: `set,nut flush draw:50%,equity:40%,AhKh:0%`.
 * docs/classes.md gives its meaning. Each function gives a new text.
 */

/** @typedef {Map<string, number>} Choice  Each term with its percent. */

const ALL = "all";
const EQUITY = "equity";
const COMBO = /^(?:[2-9TJQKA][shdc]|X[12]){2}$/;

export const NOTHING = `${ALL}:0%`;

/**
 * @param {string} text
 * @returns {Choice}
 */
export function readChoice(text) {
  const terms = text.split(",").map((term) => term.split(":"));
  return new Map(
    terms
      .filter(([name]) => name)
      .map(([name, percent = "100"]) => [name, Number.parseFloat(percent)]),
  );
}

/** @param {Choice} choice */
function choiceText(choice) {
  const text = Array.from(choice, ([name, percent]) =>
    percent === 100 && name !== EQUITY ? name : `${name}:${percent}%`,
  ).join(",");
  return text === ALL ? "" : text;
}

/** @param {Choice} choice */
const hasClass = (choice) =>
  [...choice.keys()].some((term) => term !== ALL && term !== EQUITY && !COMBO.test(term));

/** @param {Choice} choice */
export const paintedCombos = (choice) => [...choice.keys()].filter((term) => COMBO.test(term));

/** @param {Choice} choice */
export const minimumEquity = (choice) => choice.get(EQUITY) ?? null;

/**
 * The percent that continues of a combo that no term names.
 * @param {Choice} choice
 */
function othersPercent(choice) {
  const namesAny = hasClass(choice) || paintedCombos(choice).some((combo) => choice.get(combo));
  return choice.get(ALL) ?? (namesAny ? 0 : 100);
}

/**
 * With those classes ticked at a percent, or unticked for null. The first tick drops the other
 * classes, and keeps any combos that were painted.
 * @param {string} text
 * @param {string[]} terms
 * @param {number | null} percent
 */
export function withClasses(text, terms, percent) {
  if (percent === null) return withoutClasses(text, terms);
  const choice = readChoice(text);
  if (!hasClass(choice)) {
    if (othersPercent(choice) === 100) choice.delete(ALL);
    else choice.set(ALL, othersPercent(choice));
  }
  for (const term of terms) choice.set(term, percent);
  return choiceText(choice);
}

/**
 * With those classes unticked. After the last tick, the combos that were painted in continue alone.
 * If there are none, all but those that were painted out continue.
 * @param {string} text
 * @param {string[]} terms
 */
function withoutClasses(text, terms) {
  const choice = readChoice(text);
  for (const term of terms) choice.delete(term);
  const painted = paintedCombos(choice);
  // Beside a minimum equity, a combo that was painted in is only an exception to that.
  const standsAlone = !choice.has(EQUITY) && painted.some((combo) => choice.get(combo) === 100);
  if (painted.length && !hasClass(choice) && !choice.has(ALL))
    choice.set(ALL, standsAlone ? 0 : 100);
  return choiceText(choice);
}

/**
 * With those combos painted at a percent. Every other combo continues as it did.
 * @param {string} text
 * @param {string[]} combos
 * @param {number} percent
 */
export function withCombos(text, combos, percent) {
  const choice = readChoice(text);
  const others = othersPercent(choice);
  if (!hasClass(choice)) choice.set(ALL, others);
  const isUnpainted = percent === others && !hasClass(choice) && !choice.has(EQUITY);
  for (const combo of combos) {
    if (isUnpainted) choice.delete(combo);
    else choice.set(combo, percent);
  }
  return choiceText(choice);
}

/** @param {string} text */
export function withoutCombos(text) {
  const choice = readChoice(text);
  for (const combo of paintedCombos(choice)) choice.delete(combo);
  if (choice.get(ALL) === 0) choice.delete(ALL);
  return choiceText(choice);
}

/**
 * @param {string} text
 * @param {number | null} percent
 */
export function withMinimumEquity(text, percent) {
  const choice = readChoice(text);
  if (percent) choice.set(EQUITY, percent);
  else choice.delete(EQUITY);
  return choiceText(choice);
}
