/** @type {import("../panel.js").Panel} */
export const details = {
  id: "details",
  label: "Details",
  load: () => import("./panel.js"),
};
