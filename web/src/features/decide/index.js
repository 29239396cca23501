/** @type {import("../panel.js").Panel} */
export const decide = {
  id: "decide",
  label: "Decide",
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
};
