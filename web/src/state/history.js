const MAX_STEPS = 500;

/**
 * Earlier and undone states. Changes in a row under one name, such as typing, make one step.
 * @template State
 */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #undone = [];
  /** @type {string | undefined} */
  #run;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {State} before
   * @param {string} [run]
   */
  record(before, run) {
    if (!run || run !== this.#run) this.#past = [...this.#past.slice(1 - MAX_STEPS), before];
    this.#undone = [];
    this.#run = run;
  }

  endRun() {
    this.#run = undefined;
  }

  /** @param {State} present */
  undo(present) {
    return this.#step(this.#past, this.#undone, present);
  }

  /** @param {State} present */
  redo(present) {
    return this.#step(this.#undone, this.#past, present);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   * @param {State} present
   */
  #step(from, to, present) {
    this.endRun();
    if (from.length) to.push(present);
    return from.pop();
  }
}
