/** What Share offers for a set. No format shows an answer. */
import { counted } from "../../ui/format.js";
import { setLink, UNTITLED } from "./link.js";
import embed from "./practice.embed.js";
import { cardNames } from "./table.js";

/** @import { QuestionSet } from "./link.js" */

/** @type {Pick<import("../../share/publication.js").Publication<unknown, QuestionSet>, "embed" | "link" | "text">} */
export const setFormats = {
  embed,
  link: (set) => setLink(set),
  text: (_, set) => ["share.summary", firstQuestion(set)],
};

/** @param {QuestionSet} set */
function firstQuestion({ title, questions }) {
  const [{ seats, steps }, ...others] = questions;
  const [{ board, facts, prompt }] = steps;
  const boards = board.split("/").map((cards) => ({ name: "Board", cards }));
  const rows = [...boards, ...seats].filter(({ cards }) => cards);
  const ranges = seats.flatMap(({ name, cards, text }) => (cards ? [] : `${name}: ${text}`));
  const more = others.length ? [`The set has ${counted(others.length, "more question")}.`] : [];
  return {
    title: title || UNTITLED,
    cards: rows.map(({ cards }) => cardNames(cards)),
    labels: rows.map(({ name }) => name),
    lines: [...ranges, ...facts, prompt, ...more],
  };
}

/**
 * @param {() => QuestionSet} subject
 * @param {(title: string) => void} setTitle
 * @returns {import("../../share/buttons.js").Shareable}
 */
export function shareable(subject, setTitle) {
  const source = () => ({
    publications: [{ ...setFormats, label: "", gather: subject }],
    subject,
    get title() {
      return subject().title;
    },
    setTitle,
  });
  return { link: setLink(subject()), source };
}
