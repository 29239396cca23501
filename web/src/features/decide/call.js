/** Facing a bet. */
import "../../ui/grid/hand-grid.js";
import { html } from "lit";
import { amount, gain } from "../../ui/amount.js";
import { percent } from "../../ui/format.js";
import { seatColour } from "../../ui/seat-colour.js";
import { figure, summary } from "../common/parts.js";
import { judgement, premiumText } from "./verdict.js";

/** @import { Call, Calling, CallInMoney } from "../../runtime/replies.js" */
/** @import { CellLook } from "../../ui/grid/hand-grid.js" */

/**
 * Whether a call pays.
 * @param {Call} view
 */
export const callVerdict = (view) => judgement(view, callGrounds(view));

/**
 * @param {Pick<Call, "equity" | "margin" | "needed" | "unit" | "minimum_defence" | "odds" | "value" | "value_margin">
 *   & {money: Omit<CallInMoney, "call" | "fold" | "win" | "lose"> | null}} view
 * @returns {import("./verdict.js").Grounds}
 */
export function callGrounds(view) {
  const { equity, margin, needed, money, unit, minimum_defence: defence } = view;
  const marks = [{ name: money ? "Chips need" : "Needs", share: needed, text: percent(needed) }];
  if (money && money.needed !== null)
    marks.push({ name: "Prizes need", share: money.needed, text: percent(money.needed) });
  const premium = money?.risk_premium ?? null;
  return {
    has: { name: "Has", share: equity, text: figure(equity, margin) },
    marks,
    figures: {
      Price: `${amount(view.odds)} to 1`,
      [money ? "In chips" : "Value of calling"]: gain(view.value, unit, view.value_margin),
      "In prize money": money && gain(money.value, money.unit, money.margin),
      "Risk premium": premiumText(premium),
      "Minimum defence": !money && defence !== null && percent(defence, 1),
    },
  };
}

/**
 * The hands of a range that call, on the grid.
 * @param {Calling} view
 * @param {readonly {name: string}[]} cells  The game's grid.
 */
export function callingGrid(view, cells) {
  const hands = new Map(view.hands.map((hand) => [hand.hand, hand]));
  /** @type {CellLook[]} */
  const looks = cells.map(({ name }) => {
    const hand = hands.get(name);
    if (!hand) return { name, fill: 0, description: "not in the range", ground: "outside" };
    const does = hand.calls % 1 ? `${percent(hand.calls, 0)} call` : hand.calls ? "calls" : "folds";
    const description = `${does}: calling is worth ${gain(hand.value, view.unit)}`;
    return { name, fill: hand.calls, description, mixed: hand.calls % 1 > 0, ground: "inside" };
  });
  return html`<cc-hand-grid label="Hands that call" ${seatColour(view.seat - 1)} .cells=${looks}></cc-hand-grid>
    ${summary(view)}`;
}
