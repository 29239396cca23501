import { core, InputError } from "../runtime/client.js";
import { Latest } from "../runtime/latest.js";
import { isLine, shownStreet, spotOf, spotOn } from "./line.js";

/** @import { Run } from "../runtime/latest.js" */
/** @import { Spot } from "../runtime/build-data.js" */
/** @import { Equities, LineReading, Workload, Problem, SpotReading } from "../runtime/replies.js" */
/** @import { Inputs } from "../link/equity.js" */

const QUICK_SAMPLES = "15000";

/**
 * @typedef {"working" | "incomplete" | "refused" | "held" | "stopped" | "failed" | "done"} Phase
 * `held` is long work that waits for the Start button; `failed` is a fault of the runtime, not the input.
 */

/** Calculates the equities of one set of inputs. An edit that changes them starts a new one. */
export class Calculation {
  /** @type {SpotReading | null} */
  reading = null;
  /** @type {Spot | null} What is counted: the shown street, with the ranges that are left there. */
  spot = null;
  /** @type {Workload | null} */
  plan = null;
  /** @type {Equities | null} A quick sample, shown while slower work goes on. */
  estimate = null;
  /** @type {Equities | null} */
  result = null;

  /** @type {Latest<Phase>} */
  #work;
  /** @type {readonly Problem[]} */
  #inputErrors = [];
  #startedAt = 0;
  #readLine;
  #onChange;

  /**
   * @param {Inputs} inputs
   * @param {string} method
   * @param {() => Promise<LineReading>} readLine
   * @param {() => void} onChange
   */
  constructor(inputs, method, readLine, onChange) {
    this.inputs = inputs;
    this.method = method;
    this.#readLine = readLine;
    this.#onChange = onChange;
    this.#work = new Latest(onChange);
  }

  /** @returns {Phase} */
  get phase() {
    const { isPending, isCurrent, answer, error } = this.#work;
    if (this.result) return "done";
    if (isPending) return "working";
    if (error) return error instanceof InputError ? "refused" : "failed";
    return (isCurrent && answer) || "stopped";
  }

  /** @returns {readonly Problem[]} */
  get problems() {
    const { error } = this.#work;
    if (!error) return this.#inputErrors;
    return [
      error instanceof InputError
        ? error
        : { message: error.message, fields: [], span: null, choices: [] },
    ];
  }

  get progress() {
    return this.#work.progress;
  }

  /** Whether the reader is waiting for a first figure, so that the core should do nothing else. */
  get isUrgent() {
    return this.phase === "working" && !this.estimate;
  }

  /** How long the rest should take, once enough is done to tell. */
  get secondsLeft() {
    const spent = (performance.now() - this.#startedAt) / 1000;
    return this.progress > 0 && spent > 0.5 ? (spent * (1 - this.progress)) / this.progress : null;
  }

  /** @param {{allowLong: boolean}} options */
  run({ allowLong }) {
    this.#work.start(async (run) => (await this.#read(run)) ?? this.#count(run, allowLong));
  }

  stop() {
    this.#work.cancel();
  }

  /**
   * Finds the spot to calculate. If there is none, it gives the phase that says why.
   * @param {Run} run
   * @returns {Promise<Phase | undefined>}
   */
  async #read({ signal }) {
    const { inputs } = this;
    // Asked first, since the class table waits for it. `spot.read` reports any error in the spot.
    const pendingLine = isLine(inputs) ? this.#readLine() : null;
    pendingLine?.catch(() => {});
    this.reading = await core.run(
      "spot.read",
      { ...spotOf(inputs), names: inputs.names },
      { signal },
    );
    this.#inputErrors = this.reading.errors;
    this.#onChange();
    if (this.reading.errors.length) return "refused";
    if (!this.reading.complete) return "incomplete";
    const line = await pendingLine;
    signal.throwIfAborted();
    this.#inputErrors = line?.errors ?? [];
    this.spot = line ? spotOn(inputs, shownStreet(line)) : spotOf(inputs);
  }

  /**
   * @param {Run} run
   * @param {boolean} allowLong
   * @returns {Promise<Phase>}
   */
  async #count({ signal, onProgress }, allowLong) {
    if (!this.spot) return "refused";
    const request = { ...this.spot, seed: this.inputs.seed || null, method: this.method };
    const plan = await core.run("equity.plan", request, { signal });
    this.plan = plan;
    this.#onChange();
    if ((plan.estimate_first || plan.long) && !this.estimate) {
      const quick = { ...request, method: QUICK_SAMPLES };
      this.estimate = await core.run("equity.calculate", quick, { signal }).catch(skipRefusal);
      this.#onChange();
    }
    if (plan.long && !allowLong) return "held";
    this.#startedAt = performance.now();
    this.result = await core.run("equity.calculate", request, { signal, onProgress });
    return "done";
  }
}

/**
 * Ranges that clash too often to sample may still be counted, so the work goes on without an estimate.
 * @param {unknown} error
 */
function skipRefusal(error) {
  if (error instanceof InputError) return null;
  throw error;
}
