/** @type {import("../panel.js").Panel} */
export const range = {
  id: "range",
  label: "Range",
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
};
