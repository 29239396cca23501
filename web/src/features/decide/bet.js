/** Betting or shoving. */
import { nothing } from "lit";
import { amount, gain } from "../../ui/amount.js";
import { lineChart } from "../../ui/charts/lines.js";
import { capitalised, percent } from "../../ui/format.js";
import { figure } from "../common/parts.js";
import { judgement, premiumText } from "./verdict.js";

/** @import { Bet, BetWorth } from "../../runtime/replies.js" */

/**
 * Whether a bet pays.
 * @param {Bet} view
 */
export function betVerdict(view) {
  const { sizes } = view.money ?? view.chips;
  return judgement(view, betGrounds(view), sizes.length > 1 ? sizeChart(view) : nothing);
}

/** @typedef {Omit<BetWorth, "if_folded" | "if_called" | "decision" | "sizes">} Worth */

/**
 * @param {Pick<Bet, "folds" | "alternative" | "risk_premium" | "is_all_in" | "equity" | "margin">
 *   & {chips: Worth, money: Worth | null}} view
 * @returns {import("./verdict.js").Grounds}
 */
export function betGrounds(view) {
  const { chips, money, folds, alternative, risk_premium: premium } = view;
  const worth = money ?? chips;
  const needs = [{ name: "Breaks even at", share: worth.break_even }];
  if (alternative === "check") needs.push({ name: "Beats a check at", share: worth.folds_needed });
  const marks = needs.flatMap(({ name, share }) =>
    share === null ? [] : { name, share, text: percent(share) },
  );
  return {
    has: { name: "Gets a fold", share: folds, text: percent(folds) },
    marks,
    figures: {
      [view.is_all_in ? "Shove" : "Bet"]: gain(worth.value, worth.unit, worth.margin),
      [capitalised(alternative)]: gain(worth.alternative, worth.unit),
      "In chips": money && gain(chips.value, chips.unit, chips.margin),
      "Equity if called": view.equity !== null && figure(view.equity, view.margin),
      "Risk premium": premiumText(premium),
    },
  };
}

/** @param {Bet} view */
function sizeChart({ chips, money, size, alternative }) {
  const worth = money ?? chips;
  const sizeText = (/** @type {number} */ value) => amount(value, chips.unit);
  const rows = worth.sizes.map(({ size, value, break_even }) => [
    sizeText(size),
    gain(value, worth.unit),
    break_even === null ? "–" : percent(break_even),
  ]);
  return lineChart({
    title: "Value of the bet by its size, if the same hands call",
    x: { label: "Size, if the same hands call", format: amount },
    y: { label: money ? "Value in prize money" : "Value", format: amount, include: [0] },
    lines: [{ name: "Bet", points: worth.sizes.map(({ size, value }) => [size, value]) }],
    guides: [{ name: capitalised(alternative), y: worth.alternative }],
    pins: [{ name: sizeText(size), x: size, y: worth.value }],
    table: [["Size", "Value", "Folds to break even"], ...rows],
  });
}
