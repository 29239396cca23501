import { core } from "../runtime/client.js";
import { Latest } from "../runtime/latest.js";

/** @import { Replies, Requests } from "../runtime/replies.js" */

/** Enough to step through a line's streets and panels, and back, without waiting again. */
const ANSWERS_KEPT = 48;
/** @type {Map<string, unknown>} By request, the oldest first. The Share dialog reuses the panels' answers. */
const answers = new Map();

/** The screen's requests to the core, by name. One that a render does not repeat is cancelled. */
export class Questions {
  /** @type {Map<string, Latest<any>>} */
  #asked = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * The state of a question, which is sent unless it is the same as the last of that name.
   * @template {keyof Replies} Route
   * @param {string} name
   * @param {Route} route
   * @param {Requests[Route] | null} fields  Null while it cannot be asked: the last answer then stays, stale.
   * @returns {Latest<Replies[Route]>}
   */
  ask(name, route, fields) {
    const question = this.#asked.get(name) ?? new Latest(this.#onChange);
    this.#asked.set(name, question);
    this.#wanted.add(name);
    if (!fields) {
      question.cancel();
      return question;
    }
    const request = JSON.stringify([route, fields]);
    return question.follow(request, async (run) =>
      this.#remember(request, answers.get(request) ?? (await core.run(route, fields, run))),
    );
  }

  /** Stops and forgets those that were not asked since the last call. */
  dropUnwanted() {
    for (const [name, question] of this.#asked) {
      if (this.#wanted.has(name)) continue;
      question.cancel();
      this.#asked.delete(name);
    }
    this.#wanted.clear();
  }

  /**
   * @param {string} request
   * @param {unknown} answer
   */
  #remember(request, answer) {
    answers.delete(request);
    answers.set(request, answer);
    const [oldest] = answers.keys();
    if (answers.size > ANSWERS_KEPT) answers.delete(oldest);
    return answer;
  }
}
