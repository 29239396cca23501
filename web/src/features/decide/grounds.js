/** The figures behind a call and behind a bet. */
import { amount, gain } from "../../ui/amount.js";
import { percent } from "../../ui/format.js";
import { figure } from "../common/parts.js";

/** @import { Bet, BetWorth, Call, InMoney } from "../../runtime/replies.js" */
/** @import { Grounds } from "./verdict.js" */
/** @typedef {Omit<BetWorth, "if_folded" | "if_called" | "decision" | "sizes">} Worth */

/**
 * @param {Pick<Call, "equity" | "margin" | "needed" | "unit" | "minimum_defence" | "odds" | "value" | "value_margin">
 *   & {money: Omit<InMoney, "call" | "fold" | "win" | "lose"> | null}} view
 * @returns {Grounds}
 */
export function callGrounds(view) {
  const { equity, margin, needed, money, unit, minimum_defence: defence } = view;
  const marks = [{ name: money ? "Chips need" : "Needs", share: needed, text: percent(needed) }];
  if (money && money.needed !== null)
    marks.push({ name: "Prizes need", share: money.needed, text: percent(money.needed) });
  return {
    has: { name: "Equity", share: equity, text: figure(equity, margin) },
    marks,
    figures: {
      "Pot odds": `${amount(view.odds)} to 1`,
      "Call, in chips": money && gain(view.value, unit, view.value_margin),
      "Risk premium": premiumText(money?.risk_premium ?? null),
      "Minimum defence": !money && defence !== null && percent(defence, 1),
    },
  };
}

/**
 * @param {Pick<Bet, "folds" | "alternative" | "risk_premium" | "equity" | "margin">
 *   & {chips: Worth, money: Worth | null}} view
 * @returns {Grounds}
 */
export function betGrounds(view) {
  const { chips, money, folds, alternative } = view;
  const worth = money ?? chips;
  const needs = [{ name: "Breaks even at", share: worth.break_even }];
  if (alternative !== "fold")
    needs.push({ name: `Beats a ${alternative} at`, share: worth.folds_needed });
  const marks = needs.flatMap(({ name, share }) =>
    share === null ? [] : { name, share, text: percent(share) },
  );
  return {
    has: { name: "Gets a fold", share: folds, text: percent(folds) },
    marks,
    figures: {
      "Equity if called": view.equity !== null && figure(view.equity, view.margin),
      "Bet, in chips": money && gain(chips.value, chips.unit, chips.margin),
      "Risk premium if called": premiumText(view.risk_premium),
    },
  };
}

/** @param {number | null} premium  A share of 1. */
function premiumText(premium) {
  return premium !== null && `${(100 * premium).toFixed(1).replace("-", "−")} points`;
}
