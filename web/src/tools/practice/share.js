/** What Share offers for a set. No format shows an answer. */
import { counted } from "../../ui/format.js";
import { setLink } from "./link.js";
import { summaryOf } from "./player.js";
import embed from "./practice.embed.js";

/** @import { QuestionSet } from "./link.js" */

/** @type {import("../../share/publication.js").Publication<QuestionSet, unknown>} */
const publication = {
  embed,
  label: "",
  gather: () => null,
  link: (_, set) => setLink(set),
  text(_, /** @type {QuestionSet} */ { title, questions }) {
    const lines = [`${counted(questions.length, "question")}. The first:`, summaryOf(questions[0])];
    return ["share.summary", { title: title || "Poker practice", lines }];
  },
};

/**
 * @param {() => QuestionSet} subject
 * @param {(title: string) => void} setTitle
 * @returns {import("../../share/buttons.js").Shareable}
 */
export function shareable(subject, setTitle) {
  const source = () => ({
    publications: [publication],
    subject,
    get title() {
      return subject().title;
    },
    setTitle,
  });
  return { link: setLink(subject()), source };
}
