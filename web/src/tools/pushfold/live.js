/** Checks an embed's published figures, once its reader has gone live. */
import { Latest } from "../../runtime/latest.js";
import { compareFigures } from "../../share/check.js";
import { answerOf } from "../../share/publication.js";
import { readTableLink } from "./link.js";
import headsUp from "./pushfold.embed.js";
import { publication } from "./share.js";
import { solve } from "./solving.js";

/** @param {import("../../share/check.js").Published} published */
export async function goLive(published) {
  const shown = readTableLink(published.link);
  /** @type {Latest<any>} */
  const chart = new Latest(() => {});
  const isHeadsUp = published.id === headsUp.id;
  if (isHeadsUp)
    chart.ask("pushfold.heads_up", { stack: shown.table.stacks.SB, ante: shown.table.ante });
  else chart.start((run) => solve(shown.table, run));
  /** @type {import("../../share/publication.js").Publication<any, any>} */
  const checked = isHeadsUp
    ? { ...publication, embed: headsUp, gather: () => answerOf(chart) }
    : publication;
  chart.settled.then(() => compareFigures(checked, { shown, chart }, published));
  return {};
}
