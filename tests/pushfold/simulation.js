/**
 * Plays a chart over whole deals from a shuffled deck, and shares nothing with the solver.
 *
 * It reads `{chart, table, deals}` as JSON, and writes each seat's average and what its best reply
 * would gain. That reply is chosen on the very deals that measure it, so it errs on the high side.
 */
import { readFileSync } from "node:fs";

const { chart, table, deals } = JSON.parse(readFileSync(0, "utf8"));
const { stacks, ante = 0, big_blind_ante = 0, payouts, others = [], bounties, progressive } = table;
const seats = [...stacks.keys()];
const last = seats.length - 1;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

const antes = stacks.map((stack, seat) =>
  seat === last && big_blind_ante
    ? Math.min(big_blind_ante, Math.max(stack - 1, 0))
    : Math.min(ante, stack),
);
const blinds = stacks.map((stack, seat) =>
  Math.min([1, 0.5][last - seat] ?? 0, stack - antes[seat]),
);

/** The top `count` ranks of a set of ranks. */
function top(ranks, count) {
  let left = ranks;
  for (let extra = size(ranks) - count; extra > 0; extra--) left &= left - 1;
  return left;
}

function size(ranks) {
  let count = 0;
  for (let left = ranks; left; left &= left - 1) count++;
  return count;
}

function straight(ranks) {
  const all = (ranks << 1) | (ranks >> 12);
  return 32 - Math.clz32(all & (all >> 1) & (all >> 2) & (all >> 3) & (all >> 4));
}

const suits = new Int32Array(4);
function strength(seat) {
  let [one, two, three, four] = [0, 0, 0, 0];
  suits.fill(0);
  for (let at = 0; at < 7; at++) {
    const card = deck[at < 5 ? at : 2 * seat + at];
    const rank = 1 << (card >> 2);
    suits[card & 3] |= rank;
    four |= three & rank;
    three |= two & rank;
    two |= one & rank;
    one |= rank;
  }
  const flush = suits.find((ranks) => size(ranks) >= 5) ?? 0;
  const [trips, pairs] = [top(three, 1), top(two, 2)];
  if (straight(flush)) return (8 << 26) | straight(flush);
  if (four) return (7 << 26) | (four << 13) | top(one ^ four, 1);
  if (trips && two !== trips) return (6 << 26) | (trips << 13) | top(two ^ trips, 1);
  if (flush) return (5 << 26) | top(flush, 5);
  if (straight(one)) return (4 << 26) | straight(one);
  if (trips) return (3 << 26) | (trips << 13) | top(one ^ trips, 2);
  return (size(pairs) << 26) | (pairs << 13) | top(one ^ pairs, 5 - 2 * size(pairs));
}

/** Malmuth-Harville, through every finishing order. */
function prizeValues(chips, prizes) {
  const values = chips.map(() => 0);
  for (const [winner, stack] of prizes.length ? chips.entries() : []) {
    if (!stack) continue;
    const rest = prizeValues(chips.with(winner, 0), prizes.slice(1)).with(winner, prizes[0]);
    for (const [player, value] of rest.entries()) values[player] += (value * stack) / sum(chips);
  }
  return values;
}

/** `ranks` has how many hands each seat beats, or -1 for a seat that folded. */
function settle(ranks) {
  const dead = big_blind_ante ? antes : seats.map(() => 0);
  const put = seats.map((s) => (ranks[s] < 0 ? antes[s] + blinds[s] : stacks[s]) - dead[s]);
  const after = seats.map((seat) => stacks[seat] - put[seat] - dead[seat]);
  const beatenBy = [];
  let [below, carried] = [0, sum(dead)];
  for (const level of [...new Set(put)].sort((a, b) => a - b)) {
    const payers = seats.filter((seat) => put[seat] >= level);
    const live = payers.filter((seat) => ranks[seat] >= 0);
    const best = Math.max(...live.map((seat) => ranks[seat]));
    const winners = live.length ? live.filter((seat) => ranks[seat] === best) : payers;
    for (const seat of winners)
      after[seat] += (carried + (level - below) * payers.length) / winners.length;
    for (const seat of live) beatenBy[seat] = winners;
    [below, carried] = [level, 0];
  }
  const chips = after.map((stack) => (stack < 1e-9 ? 0 : stack));
  const out = seats.filter((seat) => !chips[seat]);
  const values = payouts
    ? prizeValues([...chips, ...others], payouts)
    : chips.map((stack, seat) => stack - stacks[seat]);
  for (const seat of payouts ? out : []) {
    const alive = seats.length + others.length - out.length;
    const place = alive + out.filter((other) => stacks[other] > stacks[seat]).length;
    const equals = out.filter((other) => stacks[other] === stacks[seat]).length;
    values[seat] = sum(payouts.slice(place, place + equals)) / equals;
  }
  if (!bounties) return values;
  let pool = (sum(bounties) * (seats.length + others.length)) / seats.length;
  for (const seat of out) {
    const cash = bounties[seat] / (progressive ? 2 : 1);
    for (const winner of beatenBy[seat]) values[winner] += cash / beatenBy[seat].length;
    pool -= cash;
  }
  const perChip = payouts ? pool / sum([...chips, ...others]) : 0;
  return seats.map((seat) => values[seat] + perChip * chips[seat]);
}

/** By seat, and then by the set of earlier seats that are all in. */
const turns = seats.map(() => new Array(1 << seats.length).fill(null));
for (const decision of chart.decisions) {
  const against = sum(decision.against.map((seat) => 1 << (seat - 1)));
  turns[decision.seat - 1][against] = { ...decision, gained: new Float64Array(169) };
}

let state = 2463534242;
function random() {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) / 2 ** 32;
}

const deck = Int32Array.from({ length: 52 }, (_, card) => card);
const [hands, strengths, ranks] = [0, 0, 0].map(() => new Int32Array(seats.length));
const draws = new Float64Array(seats.length);
const settled = new Map();
const goesAllIn = (seat, allIn) => draws[seat] < (turns[seat][allIn]?.strategy[hands[seat]] ?? 0);

/** Every seat's value, when play goes on from this seat. */
function playOn(first, before) {
  let allIn = before;
  for (let seat = first; seat <= last; seat++) if (goesAllIn(seat, allIn)) allIn |= 1 << seat;
  allIn ||= 1 << last;
  const isShown = allIn & (allIn - 1);
  for (let seat = 0; isShown && seat <= last; seat++)
    if ((allIn >> seat) & 1) strengths[seat] ||= strength(seat);
  let key = 0;
  for (let seat = 0; seat <= last; seat++) {
    ranks[seat] = ((allIn >> seat) & 1) - 1;
    for (let other = 0; ranks[seat] >= 0 && other <= last; other++)
      if ((allIn >> other) & 1 && strengths[other] < strengths[seat]) ranks[seat]++;
    key = 7 * key + ranks[seat] + 1;
  }
  if (!settled.has(key)) settled.set(key, settle([...ranks]));
  return settled.get(key);
}

function deal() {
  for (let at = 0; at < 5 + 2 * seats.length; at++) {
    const other = at + Math.floor(random() * (52 - at));
    const card = deck[other];
    deck[other] = deck[at];
    deck[at] = card;
  }
  for (let seat = 0; seat <= last; seat++) {
    const one = deck[5 + 2 * seat];
    const other = deck[6 + 2 * seat];
    const high = 12 - (Math.max(one, other) >> 2);
    const low = 12 - (Math.min(one, other) >> 2);
    hands[seat] = (one & 3) === (other & 3) ? 13 * high + low : 13 * low + high;
    strengths[seat] = 0;
    draws[seat] = random();
  }
}

const totals = new Float64Array(seats.length);
for (let number = 0; number < deals; number++) {
  deal();
  const values = playOn(0, 0);
  for (let seat = 0, allIn = 0; seat <= last; seat++) {
    const turn = turns[seat][allIn];
    const withSeat = allIn | (1 << seat);
    const isIn = goesAllIn(seat, allIn);
    totals[seat] += values[seat];
    if (turn && !turn.is_forced && !turn.is_locked) {
      const change = values[seat] - playOn(seat + 1, isIn ? allIn : withSeat)[seat];
      turn.gained[hands[seat]] += isIn ? change : -change;
    }
    if (isIn) allIn = withSeat;
  }
}

const regret = ({ gained, strategy }) =>
  sum(strategy.map((often, hand) => Math.max(gained[hand], 0) - often * gained[hand]));
console.log(
  JSON.stringify({
    values: seats.map((seat) => totals[seat] / deals),
    gains: turns.map((own) => sum(own.filter(Boolean).map(regret)) / deals),
  }),
);
