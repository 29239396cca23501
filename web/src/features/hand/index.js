/** @type {import("../panel.js").Panel} */
export const hand = {
  id: "hand",
  label: "Hand",
  applies: ({ inputs }) => Boolean(inputs.hand),
  load: () => import("./panel.js"),
  loadBar: () => import("./bar.js"),
};
