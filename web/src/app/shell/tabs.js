/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {string} title
 * @property {string[]} views The views of the links that it opens. The first is its own.
 * @property {string} tag
 * @property {() => Promise<unknown>} [load] Defines the element, where the first screen does not.
 */

/** @type {Tab[]} */
export const TABS = [
  { label: "Equity", title: "Poker equity calculator", views: ["equity"], tag: "cc-equity-view" },
  {
    label: "Deal",
    title: "Fair card dealer",
    views: ["deal", "sealed"],
    tag: "cc-deal-view",
    load: () => import("../../tools/deal/view.js"),
  },
  {
    label: "Odds",
    title: "Exact draw odds",
    views: ["odds"],
    tag: "cc-odds-view",
    load: () => import("../../tools/odds/view.js"),
  },
];
