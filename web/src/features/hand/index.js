import { sessionsWithList } from "./has-list.js";

/** @type {import("../panel.js").Panel} */
export const hand = {
  id: "hand",
  label: "Hand",
  applies: ({ inputs, session }) =>
    Boolean(inputs.hand || inputs.panelFields.xh || sessionsWithList.has(session)),
  load: () => import("./panel.js"),
  share: () => import("./share.js"),
  loadBar: () => import("./bar.js"),
};
