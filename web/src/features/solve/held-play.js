/**
 * A decision's play, to be held beside a lock. Left free, the other hands would make up for the
 * lock: a player who may not bluff stops betting altogether.
 */

/** Hands whose frequencies round to the same quarters share one lock, which keeps locks few. */
const PARTS = 4;

/**
 * Each group has its hands' mean, so that the range takes each action as often as before.
 * @param {Pick<import("../../runtime/replies.js").SolvedDecision, "actions" | "hands">} decision
 * @returns {import("./choices.js").Held}
 */
export function heldPlay({ actions, hands }) {
  /** @type {Map<string, typeof hands>} */
  const alike = new Map();
  for (const play of hands.filter(({ frequencies }) => frequencies.length === actions.length)) {
    const key = inParts(play.frequencies, PARTS).join();
    alike.set(key, [...(alike.get(key) ?? []), play]);
  }
  const groups = [...alike.values()].map((plays) => {
    // A hand that does not get here counts only where none does.
    const weights = plays.map(({ weight }) => weight + 1e-9);
    const sums = actions.map((_, at) =>
      plays.reduce((sum, { frequencies }, row) => sum + weights[row] * frequencies[at], 0),
    );
    return { percents: inParts(sums, 100), hands: plays.map(({ hand }) => hand).join() };
  });
  return { actions: actions.map(({ name }) => name), groups };
}

/**
 * Whole numbers in the proportions of `sizes`, which add up to `parts`.
 * @param {number[]} sizes
 * @param {number} parts
 */
function inParts(sizes, parts) {
  const upTo = (/** @type {number} */ end) =>
    sizes.slice(0, end).reduce((sum, size) => sum + size, 0);
  const endOf = (/** @type {number} */ end) => Math.round((parts * upTo(end)) / upTo(sizes.length));
  return sizes.map((_, at) => endOf(at + 1) - endOf(at));
}
