/** The push-or-fold chart, its stack and ante, and the sending of its ranges to the seats. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { askChart, FIRST_STACK } from "../../state/stakes.js";
import { targetValue } from "../../ui/form.js";
import { section } from "../common/parts.js";
import { PanelState } from "../range/panel-state.js";
import { amountBox } from "./form.js";
import { pushFoldGrids } from "./push-fold-chart.js";

/** @import { Study } from "../../state/study.js" */

const LARGEST_STACK = 25;

/** @param {Study} study */
export function pushFold(study) {
  const { session, inputs } = study;
  const panelState = PanelState.of(session);
  const chart = askChart(study);
  /** @param {Event} event */
  const slide = (event) => session.edit({ chart: targetValue(event) }, { run: "chart-slider" });
  const endRun = () => session.endRun();
  const place =
    Number.parseFloat(inputs.chart.trim() || FIRST_STACK) ||
    chart.answer?.stack ||
    Number(FIRST_STACK);
  const isOtherGame = inputs.game !== "holdem" || inputs.jokers;
  return html`${isOtherGame ? html`<p class="message warning">This chart is only for Texas hold'em without jokers.</p>` : nothing}
    <div class="decide-chart-form">
      <div class="decide-row">
        ${amountBox(study, "chart", "Stack in big blinds", chart.error, FIRST_STACK)}
        ${amountBox(study, "ante", "Ante in big blinds", chart.error, "0")}
      </div>
      <input class="decide-slider" type="range" aria-label="Stack" min="1" max=${LARGEST_STACK} step="0.5"
        .value=${live(String(place))} @input=${slide} @pointerup=${endRun} @blur=${endRun} />
    </div>
    ${section(chart, (view) =>
      pushFoldGrids(view, {
        current: panelState.chartCell ?? ownCell(study),
        onPick: (chartCell) => panelState.set({ chartCell }),
        tools: (text, who) => (isOtherGame ? nothing : senders(study, text, who, chart.isCurrent)),
      }),
    )}`;
}

/**
 * The cell of the hero's hand, or else the first.
 * @param {Study} study
 */
function ownCell(study) {
  const { game, hero } = study.inputs;
  const cards = study.fields.seats[hero].cards ?? [];
  if (game !== "holdem" || cards.length < 2) return 0;
  const isHeld = (/** @type {string} */ combo) => cards.every((card) => combo.includes(card));
  return Math.max(0, study.grid?.cells.findIndex(({ combos }) => combos.some(isHeld)) ?? 0);
}

/**
 * @param {Study} study
 * @param {string} text
 * @param {string} who
 * @param {boolean} isCurrent  Whether the range is for the stack that is entered.
 */
function senders({ session, inputs, names }, text, who, isCurrent) {
  /** @param {number} seat */
  const send = (seat) =>
    isCurrent && session.edit({ players: session.inputs.players.with(seat, text) });
  return html`<div class="decide-picks" role="group" aria-label="Give the ${who.toLowerCase()}'s range to">
    <span class="label">Give to</span>
    ${names.map(
      (
        name,
        seat,
      ) => html`<button type="button" class="button small" aria-pressed=${inputs.players[seat] === text}
        aria-disabled=${!isCurrent} @click=${() => send(seat)}>${name}</button>`,
    )}
  </div>`;
}
