/** @type {import("../tool.js").Tool} */
export const odds = {
  label: "Odds",
  title: "Exact draw odds",
  views: { odds: { freshStart: "Ask a new question" } },
  tag: "cc-odds-view",
  load: () => import("./view.js"),
};
