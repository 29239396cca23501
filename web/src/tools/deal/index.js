/** @type {import("../tool.js").Tool} */
export const deal = {
  label: "Deal",
  title: "Fair card dealer",
  views: {
    deal: { freshStart: "Go to my own deck" },
    sealed: { freshStart: "Check another link" },
  },
  tag: "cc-deal-view",
  load: () => import("./view.js"),
};
