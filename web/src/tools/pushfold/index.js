/** @type {import("../tool.js").Tool} */
export const pushFold = {
  label: "Push/fold",
  title: "Push/fold charts with ICM",
  views: { pushfold: { freshStart: "Start a new table" } },
  adopts: ({ view, fields }) =>
    view === "equity" && fields.xw === "decide" && /(^| )chart( |$)/.test(fields.xo ?? ""),
  tag: "cc-push-fold-view",
  load: () => import("./view.js"),
  live: () => import("./live.js"),
};
