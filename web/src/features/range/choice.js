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

/** @param {Iterable<[string, number]>} terms */
function choiceText(terms) {
  return Array.from(terms, ([name, percent]) =>
    percent === 100 && name !== EQUITY ? name : `${name}:${percent}%`,
  ).join(",");
}

/** @param {string} term */
const isClass = (term) => term !== ALL && term !== EQUITY && !COMBO.test(term);

/** @param {Choice} choice */
export const paintedCombos = (choice) => [...choice.keys()].filter((term) => COMBO.test(term));

/** @param {Choice} choice */
export const floorOf = (choice) => choice.get(EQUITY) ?? null;

/**
 * With those classes at a percent, or unticked for null. With none ticked, everything continues.
 * @param {string} text
 * @param {string[]} terms
 * @param {number | null} percent
 */
export function withClasses(text, terms, percent) {
  const choice = readChoice(text);
  for (const term of terms) {
    if (percent === null) choice.delete(term);
    else choice.set(term, percent);
  }
  choice.delete(ALL);
  return choiceText(anchored(choice));
}

/**
 * @param {string} text
 * @param {string[]} combos
 * @param {number} percent
 */
export function withCombos(text, combos, percent) {
  const choice = readChoice(text);
  for (const combo of combos) choice.set(combo, percent);
  // A choice that names only hands keeps only those, and painting one more must not change that.
  const before = readChoice(text);
  const namesOnlyHands =
    paintedCombos(before).some((combo) => before.get(combo)) && !before.has(ALL);
  return choiceText(namesOnlyHands ? choice : anchored(choice));
}

/** @param {string} text */
export function withoutCombos(text) {
  const rest = choiceText([...readChoice(text)].filter(([term]) => !COMBO.test(term)));
  return rest.replace(/^all(?::0%)?(?:,|$)/, "");
}

/**
 * @param {string} text
 * @param {number | null} percent
 */
export function withFloor(text, percent) {
  const choice = readChoice(text);
  if (percent) choice.set(EQUITY, percent);
  else choice.delete(EQUITY);
  return choiceText(choice);
}

/**
 * Painted combos are exceptions. With no class beside them, they need `all` to be read so.
 * @param {Choice} choice
 * @returns {Iterable<[string, number]>}
 */
function anchored(choice) {
  const needsAll =
    paintedCombos(choice).length && !choice.has(ALL) && ![...choice.keys()].some(isClass);
  return needsAll ? [[ALL, 100], ...choice] : choice;
}
