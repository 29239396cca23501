import { canSolve } from "./applies.js";

/** @type {import("../panel.js").Panel} */
export const solve = {
  id: "solve",
  label: "Solve",
  applies: canSolve,
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
};
