import { TextDraft } from "./text-draft.js";

/** @typedef {{piece: string, on: boolean, run: string}} Tap  Its piece is named by its text. */

/**
 * An Omaha range being put together from pieces. Taps that wait for the core already show.
 * @extends {TextDraft<"omaha.read", Tap>}
 */
export class PiecesDraft extends TextDraft {
  /**
   * @param {() => void} onChange
   * @param {import("./text-draft.js").OnText} onText
   */
  constructor(onChange, onText) {
    super("omaha.read", onChange, onText);
  }

  /** @override */
  get canEdit() {
    return super.canEdit && Boolean(this.reading?.takes_pieces);
  }

  /** @param {import("../../runtime/replies.js").PieceState} piece */
  isOn({ text, is_on }) {
    return this.waiting.findLast(({ piece }) => piece === text)?.on ?? is_on;
  }

  /** The percent of top hands that the range takes in. */
  get top() {
    const last = this.waiting.findLast(({ piece, on }) => on && piece.endsWith("%"));
    return last ? Number.parseFloat(last.piece) : (this.reading?.top ?? 0);
  }
}
