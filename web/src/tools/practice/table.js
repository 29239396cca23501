/** What a question shows before it is answered: the board, the seats and the facts. */
import "./table.css";
import { html, nothing } from "lit";
import { sentences } from "../../share/post.js";
import { cardRow } from "../../ui/card.js";

/** @import { Question } from "./marking.js" */
/** @import { QuestionStep, ShownSeat } from "../../runtime/replies.js" */

/** @param {string} cards */
export const cardNames = (cards) => cards.match(/../g) ?? [];

/**
 * @param {Question} question
 * @param {QuestionStep} step
 */
export function tableView({ seats }, { board, facts }) {
  const boards = board.split("/").filter(Boolean);
  const table = html`<div class="practice-table felt">
    ${boards.map((cards) => html`<div role="group" aria-label="Board">${cardRow(cardNames(cards))}</div>`)}
    <div class="practice-seats">${seats.map(seatView)}</div>
  </div>`;
  return html`${seats.length ? table : nothing}${sentences([...facts])}`;
}

/** @param {ShownSeat} seat */
function seatView({ name, cards, text }) {
  return html`<div ?data-range=${!cards}>
    <b dir="auto">${name}</b>${cards ? cardRow(cardNames(cards)) : html`<span>${text}</span>`}
  </div>`;
}
