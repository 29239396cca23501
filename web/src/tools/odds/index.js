/** @type {import("../tool.js").Tool} */
export const odds = {
  label: "Card odds",
  title: "Card odds calculator",
  views: { odds: { freshStart: "Ask a new question" } },
  tag: "cc-odds-view",
  load: () => import("./view.js"),
};
