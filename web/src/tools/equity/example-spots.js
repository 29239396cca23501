/** Spots that show what the Equity tool can do. Each is the fields of a link: see docs/links.md. */

const BUTTON_OPENS =
  "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o";
const BLIND_CALLS =
  "88-22,A9s-A6s,A3s-A2s,KTs-K2s,QTs-Q2s,J8s-J4s,T7s-T6s,97s-96s,86s-85s,75s-74s,63s+,53s+,43s," +
  "ATo-A3o,KJo-K8o,Q9o+,J9o+,T8o+,98o,87o";
const BLIND_RAISES = "99+,ATs+,A5s-A4s,KJs+,QJs,J9s+,T8s+,98s,87s,76s,AJo+,KQo";
const THREE_BET_POT =
  "holdem;$;5:;100: 100:KsKd 100: 100: 100: 100:AhQh:198:0;" +
  "0s0.50 1b1 2f 3f 4f 5r2.50 0f 1r10 5c8.50 /3 1r12 5c12 /4 1r77 5c77;Jh8h3cTs9d;:2.50";

/** @type {{title: string, words: string, view?: string, fields: Record<string, string>}[]} */
export const EXAMPLES = [
  {
    title: "Count the outs",
    words: "A flush draw and overcards against queens",
    fields: { p1: "AhKh", p2: "QsQd", b: "Jh7h2c", xw: "outs" },
  },
  {
    title: "Narrow a range",
    words: "Top pair against the hands that call the flop",
    fields: {
      ...{ p1: "AdQc", p2: BLIND_CALLS, b: "Qh9s6s", n1: "BTN", n2: "BB" },
      ...{ kf2: "second pair+,flush draw,open-ended", xw: "range", xo: "keep" },
    },
  },
  {
    title: "Ask the GTO solver",
    words: "Top pair faces a bet on the turn. What calls, and what bluffs?",
    fields: {
      ...{ p1: "AdQc", p2: BLIND_CALLS, b: "Qh9s6s2d", n1: "BTN", n2: "BB", xrange1: "BTN open" },
      ...{ kf2: "second pair+,flush draw,open-ended", xp: "$12", xb: "$9", xw: "solve" },
      ...{ stack1: "$94", stack2: "$94" },
    },
  },
  {
    title: "Compare every flop",
    words: "Which ones favour the button’s range?",
    fields: { p1: BUTTON_OPENS, p2: BLIND_CALLS, n1: "BTN", n2: "BB", xw: "flops" },
  },
  {
    title: "Pot odds: call or fold?",
    words: "A flush draw faces a bet of 25 into 100",
    fields: { p1: "Kc9c", p2: "QsQd", b: "8c2c7sJh", xp: "100", xb: "25", xw: "decide" },
  },
  {
    title: "ICM: a shove on the bubble",
    words: "Ace-king gains chips, but loses prize money",
    fields: {
      ...{ p1: "AsKd", n1: "BB", n2: "SB", stack1: "3000", stack2: "5000", in1: "200", in2: "100" },
      ...{ others: "1500, 500", payouts: "50, 30, 20", xp: "", xb: "all in", xw: "decide" },
    },
  },
  {
    title: "Push/fold chart",
    words: "What to shove and call with 10 big blinds",
    view: "pushfold",
    fields: { s1: "10", s2: "10", hand: "K6o" },
  },
  {
    title: "Play against an Omaha range",
    words: "A big draw against double-suited aces",
    fields: { g: "omaha", p1: "JhTh8c7c", p2: "AA$ds", b: "Qh9s4h", xw: "range" },
  },
  {
    title: "Replay a hand history",
    words: "Step through a 3-bet pot, call by call",
    fields: {
      ...{ h: THREE_BET_POT, hs: "6", ht: "51", p1: "AhQh", p2: BLIND_RAISES, n1: "BTN", n2: "BB" },
      ...{ stack1: "$100", stack2: "$100", in1: "$2.50", in2: "$1", xp: "$0.50", xb: "$11" },
      xw: "hand",
    },
  },
  {
    title: "Enter a live hand",
    words: "Tap in the action, then replay and share it",
    fields: { xw: "hand", xo: "live-table" },
  },
];
