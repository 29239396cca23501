/** What the players of a pasted hand did, judged by the chart. */
import { html } from "lit";
import { worth } from "./chart.js";
import { HANDS } from "./hands.js";
import { decisionName } from "./table.js";

/** @import { TableChart } from "../../runtime/replies.js" */
/** @typedef {{text: string, isMistake: boolean, decision: string, hand: string}} Verdict */

/** Of a big blind, or of what one is worth: a smaller loss is within the chart's own error. */
const CLOSE = 0.03;

/**
 * One for each choice that was made with known cards, and for a bet that left the chart.
 * @param {import("./link.js").Played} played
 * @param {TableChart} chart
 * @returns {Verdict[]}
 */
export function verdicts({ actions, hands }, chart) {
  const { positions, decisions, values, stacks, is_money } = chart;
  return [...actions].flatMap((action, at) => {
    const against = positions.filter((_, other) => other < at && actions[other] === "p");
    const [seat, hand, name] = [
      positions[at],
      hands[at],
      decisionName([positions[at], ...against]),
    ];
    const decision = decisions.find((each) => each.name === name && !each.is_forced);
    const gain = decision?.gains[HANDS.indexOf(hand)];
    /** @type {(text: string, isMistake?: boolean) => Verdict[]} */
    const say = (text, isMistake = false) => [{ text, isMistake, decision: name, hand }];
    const [move, moved] = against.length ? ["call", "called with"] : ["push", "pushed"];
    if (action === "r") {
      const left = `${seat} put in less than all${gain === undefined ? "" : ` with ${hand}`}, so the rest of the hand is outside this chart.`;
      if (gain === undefined) return say(left);
      return say(
        `${left} A push would ${gain > 0 ? "gain" : "lose"} ${worth(gain, chart)} against a fold.`,
      );
    }
    if (gain === undefined) return [];
    const did = `${seat} ${action === "p" ? moved : "folded"} ${hand}`;
    const effect = `a ${move} ${gain > 0 ? "gains" : "loses"} ${worth(gain, chart)}`;
    if (gain > 0 === (action === "p")) return say(`${did}, rightly: ${effect}.`);
    const isClose = Math.abs(gain) < CLOSE * (is_money ? values[at] / stacks[at] : 1);
    return say(`${did}, ${isClose ? "a close decision" : "a mistake"}: ${effect}.`, !isClose);
  });
}

/**
 * @param {import("./link.js").Played} played
 * @param {TableChart} chart
 * @param {(verdict: Verdict) => void} onChoose
 */
export function playedSheet(played, chart, onChoose) {
  const found = verdicts(played, chart);
  return html`<div class="stack push-played" role="group" aria-label="The hand as it was played">
    ${found.map(
      (each) => html`<button type="button" class="message ${each.isMistake ? "error" : ""}"
        @click=${() => onChoose(each)}>${each.text}</button>`,
    )}
    <p class="small muted" ?hidden=${found.length > 0}>No choice in this hand was made with known cards.</p>
    <p class="small muted" ?hidden=${chart.is_money}>Judged in chips, since a history has no payouts. Enter them to judge it in prize money.</p>
  </div>`;
}
