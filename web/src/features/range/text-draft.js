import { core } from "../../runtime/client.js";
import { InputError } from "../../runtime/errors.js";
import { Latest } from "../../runtime/latest.js";

/** @import { Replies, Requests } from "../../runtime/replies.js" */

/**
 * @typedef {{game: string, jokers: boolean, blockers: readonly string[]}} Deck
 * @typedef {(text: string, before: string, run: string) => void} OnText
 */

/**
 * A range's text, being edited by taps. The core reads the text and applies the edits, one request
 * at a time. Edits that it has not yet answered wait in order, so that none is lost.
 * @template {"range.read" | "omaha.read"} Route
 * @template {{run: string} & NonNullable<Requests[Route]["edits"]>[number]} Edit
 *   Edits in a row that share a `run` are one step of undo.
 */
export class TextDraft {
  /** @type {string | null} */
  text = null;
  /** @type {Replies[Route] | null} The core's reading of the last readable text. */
  reading = null;
  /** @type {Edit[]} */
  waiting = [];

  /** Whether the text is the result of edits here, or will be once those that wait are answered. */
  isEdited = false;

  /** @type {Deck} */
  #deck = { game: "", jokers: false, blockers: [] };
  /** @type {Latest<void>} */
  #work;
  #route;
  #onChange;
  #onText;

  /**
   * @param {Route} route
   * @param {() => void} onChange
   * @param {OnText} onText
   */
  constructor(route, onChange, onText) {
    this.#route = route;
    this.#work = new Latest(onChange);
    this.#onChange = onChange;
    this.#onText = onText;
  }

  /** Why the text is unreadable, or the core gave no answer. */
  get problem() {
    return this.#work.error;
  }

  get isSettled() {
    return !this.#work.isPending;
  }

  /** Editing text that cannot be read would throw that text away. */
  get canEdit() {
    return this.reading !== null && !(this.problem instanceof InputError);
  }

  /**
   * Follows the text that is being edited. It may be called at each render.
   * @param {string} text
   * @param {Deck} deck
   */
  follow(text, deck) {
    if (text === this.text && JSON.stringify(deck) === JSON.stringify(this.#deck)) return;
    if (deck.game !== this.#deck.game) this.reading = null;
    if (text !== this.text || !this.reading) [this.waiting, this.isEdited] = [[], false];
    this.text = text;
    this.#deck = deck;
    this.sync();
  }

  /** @param {Edit} edit */
  edit(edit) {
    if (!this.canEdit) return;
    this.waiting.push(edit);
    this.isEdited = true;
    if (this.isSettled) this.sync();
    else this.#onChange();
  }

  sync() {
    this.#work.start(async ({ signal }) => {
      do await this.#ask(signal);
      while (this.waiting.length && !signal.aborted);
    });
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    // One step of undo at a time, so that the text before each is known.
    const next = this.waiting.findIndex(({ run }) => run !== this.waiting[0].run);
    const edits = this.waiting.slice(0, next < 0 ? undefined : next);
    const before = this.text ?? "";
    /** @type {Omit<Requests["range.read" | "omaha.read"], "edits">} */
    const fields = { ...this.#deck, text: before };
    // `Edit` is checked against the route where the class is extended.
    const request = /** @type {Requests[Route]} */ (Object.assign(fields, { edits }));
    const reading = await core.run(this.#route, request, { signal });
    this.reading = reading;
    this.waiting.splice(0, edits.length);
    if (edits.length === 0) return;
    this.text = reading.text;
    this.#onText(reading.text, before, edits[0].run);
  }
}
