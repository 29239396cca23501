/** The latest request wins. */
import { core } from "./client.js";
import { paced } from "./progress.js";

/** @import { Replies, Requests } from "./replies.js" */

/**
 * What a request's work is handed. It can be passed on to `core.run` as it is.
 * @typedef {{signal: AbortSignal, onProgress: (done: number) => void}} Run
 */

/**
 * The answer to the latest of a series of requests. A new request aborts the one before, and one
 * that a failed runtime refused is made again when the runtime is back.
 * @template T
 */
export class Latest {
  /** @type {T | null} The last answer that came. It outlasts later requests until one is answered. */
  answer = null;
  /** @type {Error | null} Why the latest request has no answer. */
  error = null;
  /** Of the latest request, from 0 to 1. */
  progress = 0;
  isPending = false;
  /** Whether `answer` is the latest request's. */
  isCurrent = false;

  #ended = Promise.resolve();
  #onChange;
  #abort = new AbortController();
  /** @type {{key: string | null, work: (run: Run) => Promise<T>} | null} */
  #request = null;

  /** @param {() => void} onChange In a Lit element, `() => this.requestUpdate()`. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Resolves when no request is under way. */
  get settled() {
    return (async () => {
      while (this.isPending) await this.#ended;
    })();
  }

  /**
   * Asks the core, unless this is the latest request already. So it may be called at each render.
   * @template {keyof Replies} Route
   * @this {Latest<Replies[Route]>}
   * @param {Route} route
   * @param {Requests[Route]} fields
   */
  ask(route, fields) {
    return this.follow([route, fields], (run) => core.run(route, fields, run));
  }

  /**
   * Starts any work, unless the latest request has the same key.
   * @param {unknown} key Compared as JSON.
   * @param {(run: Run) => Promise<T>} work
   */
  follow(key, work) {
    const text = JSON.stringify(key);
    return text === this.#request?.key ? this : this.#begin({ key: text, work });
  }

  /**
   * Starts work, whatever came before.
   * @param {(run: Run) => Promise<T>} work
   */
  start(work) {
    return this.#begin({ key: null, work });
  }

  /** Makes the latest request again. */
  retry() {
    return this.#request ? this.#begin(this.#request) : this;
  }

  /** Withdraws the latest request, and keeps the last answer. It does not call `onChange`. */
  cancel() {
    this.#abort.abort();
    this.#request = null;
    Object.assign(this, { error: null, progress: 0, isPending: false, isCurrent: false });
  }

  /** As `cancel`, and forgets the answer too. */
  clear() {
    this.cancel();
    this.answer = null;
  }

  /** @param {{key: string | null, work: (run: Run) => Promise<T>}} request */
  #begin(request) {
    this.cancel();
    this.#abort = new AbortController();
    this.#request = request;
    this.isPending = true;
    this.#ended = this.#run(request.work, this.#abort.signal);
    this.#onChange();
    return this;
  }

  /**
   * @param {(run: Run) => Promise<T>} work
   * @param {AbortSignal} signal
   */
  async #run(work, signal) {
    /** @param {Partial<Latest<T>>} change */
    const update = (change) => {
      if (signal.aborted) return;
      Object.assign(this, change);
      this.#onChange();
    };
    const onProgress = paced((progress) => update({ progress }));
    const outcome = await (async () => work({ signal, onProgress }))().then(
      (answer) => ({ answer, isCurrent: true, progress: 1 }),
      (error) => ({ error }),
    );
    if ("error" in outcome && core.status.state === "failed" && !signal.aborted) {
      const stop = core.subscribe(({ state }) => state === "loading" && this.retry());
      signal.addEventListener("abort", stop);
    }
    update({ ...outcome, isPending: false });
  }
}
