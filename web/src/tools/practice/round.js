/** Ten questions of one drill. They are drawn ahead, so that Next does not wait. */

import { Latest } from "../../runtime/latest.js";
import { recall, remember } from "../../ui/storage.js";
import { drawQuestion, newSeed, ROUND_SIZE } from "./drills.js";
import { scoreOf } from "./marking.js";
import { START } from "./player.js";
import { addRound, missedAfter, progressOf } from "./progress.js";

/** @import { Drawn, DrillName, DrillOptions } from "./drills.js" */
/** @import { Play } from "./player.js" */

/** With more, a miss would be slow to bring its kind back. */
const AHEAD = 2;

export class Round {
  seed = newSeed();
  /** @type {Drawn[]} */
  questions = [];
  play = START;
  /** False if the browser refused to store the score. */
  isKept = true;
  /** @type {Latest<Drawn>} */
  drawing;
  #key;

  /**
   * It takes up the round that this tab was playing with the same settings, if any.
   * @param {DrillName} drill
   * @param {DrillOptions} options
   * @param {() => void} onChange
   */
  constructor(drill, options, onChange) {
    this.drill = drill;
    this.options = options;
    this.drawing = new Latest(onChange);
    this.#key = `practice.round.${JSON.stringify([drill, options])}`;
    Object.assign(this, JSON.parse(recall(this.#key) || "{}"));
  }

  get isOver() {
    return this.play.at === ROUND_SIZE;
  }

  get #missed() {
    return missedAfter(progressOf(this.drill).missed, this.questions, this.play.answers);
  }

  /** Takes a question that has come, and asks for the next that is needed. */
  drawAhead() {
    const { drawing, questions } = this;
    if (drawing.isCurrent && drawing.answer) {
      questions.push(drawing.answer);
      drawing.clear();
      this.#keep();
    }
    if (questions.length < Math.min(ROUND_SIZE, this.play.at + 1 + AHEAD))
      drawing.follow(questions.length, (run) => drawQuestion(this, questions, this.#missed, run));
  }

  /** @param {Partial<Play>} change */
  set(change) {
    this.play = { ...this.play, ...change };
    if (change.at === ROUND_SIZE)
      this.isKept = addRound(this.drill, scoreOf(this.questions, this.play.answers), this.#missed);
    this.#keep();
  }

  restart() {
    this.drawing.clear();
    Object.assign(this, { seed: newSeed(), questions: [], play: START, isKept: true });
    this.#keep();
  }

  #keep() {
    const { seed, questions, play, isKept } = this;
    remember(this.#key, JSON.stringify({ seed, questions, play, isKept }));
  }
}
