/** The embed of a set. It needs no Python, since the link holds every answer. */
import { html } from "lit";
import { widget } from "../../share/widget.js";
import { setView } from "./ending.js";
import { readSetLink, UNTITLED } from "./link.js";
import { START } from "./player.js";
import { tableView } from "./table.js";

/** @import { Question } from "./marking.js" */

/** @type {import("../../share/publication.js").Embed<any, import("./link.js").QuestionSet>} */
export default {
  id: "practice",
  read: readSetLink,
  isStatic: true,
  draw(_, set) {
    const [first] = set.questions;
    const [{ prompt }] = first.steps;
    return {
      title: set.title || UNTITLED,
      body: widget("quiz", statesOf(set.questions), (play, change) => setView(set, play, change)),
      image: [
        tableView(first, first.steps[0]),
        html`<div class="quiz-question"><b>${prompt}</b></div>`,
      ],
    };
  },
};

/**
 * Each question before and after a first answer. The review may be taller, and scrolls.
 * @param {readonly Question[]} questions
 * @returns {import("./player.js").Play[]}
 */
function statesOf(questions) {
  return questions.flatMap((_, at) =>
    [at, at + 1].map((count) => ({ ...START, at, answers: Array(count).fill([0]) })),
  );
}
