/** @type {import("../tool.js").Tool} */
export const practice = {
  label: "Practice",
  title: "Poker practice and homework",
  views: { practice: { freshStart: "Choose a drill" } },
  tag: "cc-practice-view",
  load: () => import("./view.js"),
};
