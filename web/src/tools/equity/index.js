/** @type {import("../tool.js").Tool} */
export const equity = {
  label: "Equity",
  title: "Poker equity calculator",
  views: { equity: {} },
  tag: "cc-equity-view",
  live: () => import("./live-panel.js"),
};
