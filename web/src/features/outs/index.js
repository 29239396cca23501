/** @type {import("../panel.js").Panel} */
export const outs = {
  id: "outs",
  label: "Outs",
  applies: ({ session }) => session.streets.reached.length > 1,
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
};
