/** @type {import("../../tools/tool.js").Tool} It is not among the tools, so it has no tab and no embed. */
export const saved = {
  label: "Saved",
  title: "Saved",
  views: { saved: {} },
  tag: "cc-saved-view",
  load: () => import("./view.js"),
};
