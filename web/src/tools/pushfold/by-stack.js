/** The familiar chart by big blinds: up to which stack each hand goes all in. */
import { HANDS } from "./hands.js";
import { DEEPEST_CHARTED } from "./solving.js";
import { listed } from "./table.js";

/**
 * @param {number[][]} played  For each hand, the stacks at which it does.
 * @returns {import("../../ui/grid/hand-grid.js").CellLook[]}
 */
export const stackLooks = (played) =>
  played.map((stacks, hand) => {
    const deepest = stacks.at(-1) ?? 0;
    const strength = Math.round((100 * stacks.length) / (DEEPEST_CHARTED - 1));
    return {
      name: HANDS[hand],
      fill: 1,
      colour: `color-mix(in oklab, var(--heat-high) ${strength}%, var(--heat-even))`,
      detail: deepest === DEEPEST_CHARTED ? `${deepest}+` : String(deepest || "–"),
      mixed: stacks.length > 0 && stacks.length < deepest - 1,
      description: stacksText(stacks),
    };
  });

/** @param {number[]} stacks  In rising order. */
export function stacksText(stacks) {
  const starts = stacks.filter((stack) => !stacks.includes(stack - 1));
  const ends = stacks.filter((stack) => !stacks.includes(stack + 1));
  const runs = starts.map((start, at) =>
    start === ends[at] ? `${start}` : `${start} to ${ends[at]}`,
  );
  return runs.length
    ? `goes all in with ${listed(runs)} big blinds`
    : `folds with 2 to ${DEEPEST_CHARTED} big blinds`;
}
