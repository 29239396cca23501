/** What Share offers for a table. */
import { answerOf } from "../../share/publication.js";
import { HANDS } from "./hands.js";
import { tableLink } from "./link.js";
import embed from "./pushchart.embed.js";
import { shownOf } from "./solving.js";

/** @import { Latest } from "../../runtime/latest.js" */
/** @import { TableChart } from "../../runtime/replies.js" */
/** @import { Shown } from "./link.js" */
/** @typedef {{shown: Shown, chart: Latest<TableChart>}} Subject */

/** @type {import("../../share/publication.js").Publication<Subject, import("./pushchart.embed.js").Data>} */
export const publication = {
  embed,
  label: "",
  gather({ shown, chart }) {
    const answer = answerOf(chart);
    const hand = Math.max(0, HANDS.indexOf(shown.hand));
    return { ...answer, hand, decisions: shownOf(answer, shown.decision) };
  },
  link: (_, { shown }) => tableLink(shown),
  text: (data) => ["pushfold.chart_text", { data }],
};

/**
 * @param {() => Subject} subject
 * @param {(title: string) => void} onTitle
 * @returns {import("../../share/buttons.js").Shareable}
 */
export function shareable(subject, onTitle) {
  const source = () => ({
    publications: [publication],
    subject,
    get title() {
      return subject().shown.title;
    },
    get link() {
      return tableLink(subject().shown);
    },
    setTitle: onTitle,
  });
  return { link: tableLink(subject().shown), source };
}
