/** Asks the core for charts, and keeps the latest few, so that the slider and Undo are quick. */
import { core } from "../../runtime/client.js";
import { HANDS } from "./hands.js";
import { requestOf, seatsIn, withStack } from "./table.js";

/** @import { Run } from "../../runtime/latest.js" */
/** @import { PushDecision, TableChart } from "../../runtime/replies.js" */
/** @import { Table } from "./table.js" */

const KEPT = 50;
/** With more players than this, a rough chart is shown first. */
const QUICK_SEATS = 4;
export const DEEPEST_CHARTED = 20;

/** @type {Map<string, TableChart>} */
const charts = new Map();

/**
 * @param {Table} table
 * @param {Partial<Run>} run
 * @param {(rough: TableChart) => void} [onRough]
 */
export async function solve(table, run, onRough) {
  const request = requestOf(table);
  const key = JSON.stringify(request);
  const known = charts.get(key);
  if (known) return known;
  if (onRough && table.seats > QUICK_SEATS)
    onRough(await core.run("pushfold.solve", { ...request, rough: true }, { signal: run.signal }));
  const chart = await core.run("pushfold.solve", request, run);
  charts.set(key, chart);
  if (charts.size > KEPT) charts.delete([...charts.keys()][0]);
  return chart;
}

/**
 * For each hand, the stacks from 2 big blinds up at which it mostly goes all in.
 * @param {Table} table
 * @param {string} name  Of the decision.
 * @param {Run} run
 */
export async function stacksPlayed(table, name, { signal, onProgress }) {
  /** @type {number[][]} */
  const played = HANDS.map(() => []);
  for (let stack = 2; stack <= DEEPEST_CHARTED; stack++) {
    const chart = await solve(withStack(table, seatsIn(name)[0], stack), { signal });
    const strategy = chart.decisions.find((each) => each.name === name)?.strategy ?? [];
    for (const [hand, often] of strategy.entries()) if (often >= 0.5) played[hand].push(stack);
    onProgress(stack / DEEPEST_CHARTED);
  }
  return played;
}

/**
 * Of some decisions, the one whose seats are most like those in the name.
 * @param {readonly PushDecision[]} decisions
 * @param {string} name
 */
export function nearest(decisions, name) {
  const [seat, ...against] = seatsIn(name);
  /** @param {PushDecision} decision */
  const distance = (decision) => {
    const [own, ...others] = seatsIn(decision.name);
    const shared = others.filter((other) => against.includes(other)).length;
    return (own === seat ? 0 : 100 + decision.seat) + others.length - 2 * shared;
  };
  // Of equals the last is taken, so that the big blind faces the small blind.
  return decisions.reduce((best, each) => (distance(each) <= distance(best) ? each : best));
}

/**
 * Two players have two decisions, which are shown together.
 * @param {TableChart} chart
 * @param {string} name
 */
export const shownOf = ({ positions, decisions }, name) =>
  positions.length === 2 ? [...decisions] : [nearest(decisions, name)];
