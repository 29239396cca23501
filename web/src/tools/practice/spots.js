/** Questions about a spot of the Equity tool. */

import { nameOf } from "../../features/common/share/spot.js";
import { FOLDS } from "../../link/chips.js";
import { oneLine } from "../../share/text.js";

/**
 * What a call depends on besides the cards and the price.
 * @param {import("../../link/equity.js").Inputs} inputs
 * @param {number} seat  The one that decides.
 */
export function chipLines(inputs, seat) {
  const stacks = inputs.stacks.flatMap((stack, at) =>
    stack.trim() ? `${stack} (${nameOf(inputs, at)})` : [],
  );
  const behind = inputs.behind.flatMap((hands, at) =>
    hands && at !== seat
      ? `${nameOf(inputs, at)} (${hands === FOLDS ? "folds" : `calls with ${hands}`})`
      : [],
  );
  return Object.entries({
    Stacks: stacks.join(", "),
    "Still to act": behind.join(", "),
    "Other stacks": inputs.payouts && [inputs.folded, inputs.others].filter(Boolean).join(", "),
    Payouts: inputs.payouts,
    Rake: inputs.rake && inputs.rake + (inputs.cap && `, at most ${inputs.cap}`),
  }).flatMap(([label, value]) => (value.trim() ? oneLine(`${label}: ${value}`) : []));
}

/**
 * @param {import("../../runtime/replies.js").PracticeQuestion} reply  The core's, for those inputs.
 * @param {import("../../link/equity.js").Inputs} inputs
 * @returns {import("./marking.js").Question}
 */
export function spotQuestion({ seats, steps: [step] }, inputs, note = "") {
  const facts = [...step.facts, ...(step.price ? chipLines(inputs, inputs.hero) : [])];
  return { seats, steps: [{ ...step, facts }], note };
}
