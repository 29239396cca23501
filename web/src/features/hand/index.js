/** @type {import("../panel.js").Panel} */
export const hand = {
  id: "hand",
  label: "Hand",
  applies: ({ inputs }) => Boolean(inputs.hand),
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
  loadBar: () => import("./bar.js"),
};
