import { hasFlops } from "./applies.js";

/** @type {import("../panel.js").Panel} */
export const flops = {
  id: "flops",
  label: "Flops",
  applies: hasFlops,
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
};
