import { blankInputs, readEquityLink } from "../link/equity.js";
import { example } from "../runtime/build-data.js";

/**
 * @typedef {object} Opening What a link, or the opening example, brings.
 * @property {import("../link/equity.js").Inputs} inputs
 * @property {string | null} recordedMethod
 * @property {import("../link/figures.js").Figures | null} figures
 * @property {string} fragment
 * @property {import("./session.js").Kept} [kept]  From before a reload.
 * @property {typeof example} [known] The example's figures, worked out when the site was built.
 */

/**
 * A link without fields opens the example. Throws a `LinkError` for fields that make no sense.
 * @param {Record<string, string>} fields
 * @param {string} fragment
 * @returns {Opening}
 */
export function openingOf(fields, fragment) {
  if (Object.keys(fields).length) return { ...readEquityLink(fields), fragment };
  const { spot, reading, result } = example;
  const inputs = { ...blankInputs(), ...spot };
  return {
    inputs,
    recordedMethod: null,
    figures: null,
    fragment,
    known: { spot, reading, result },
  };
}
