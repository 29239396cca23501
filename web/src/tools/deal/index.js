/** @type {import("../tool.js").Tool} */
export const deal = {
  label: "Shuffle",
  title: "Shuffle and deal cards",
  views: {
    deal: { freshStart: "Go to my own deck" },
    sealed: { freshStart: "Check another link" },
  },
  tag: "cc-deal-view",
  load: () => import("./view.js"),
};
