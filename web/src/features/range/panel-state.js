import { Brush } from "./brush.js";
import { Draft } from "./draft.js";
import { PiecesDraft } from "./pieces.js";

/** @import { OnText } from "./text-draft.js" */
/** @import { Session } from "../../state/session.js" */

/** @type {WeakMap<Session, PanelState>} */
const panelStates = new WeakMap();

/** The Range panel's own state, such as the brush. It is in no link and no step of undo. */
export class PanelState {
  brush = new Brush();
  /** @type {number | null} The cell whose suits are shown, once one has been touched. */
  current = null;
  /** Whether a tap on the grid only shows the cell's suits. */
  picksSuits = false;
  /** The class whose combos are highlighted on the grid. */
  pointed = "";
  /** Called when the class table closes, so that the grid does not stay dimmed. */
  stopPointing = () => {
    this.pointed = "";
  };
  /** Which order of starting hands the slider follows. */
  order = 0;
  /** @type {number | null} The percent at which the slider was last put. */
  top = null;
  /** @type {{text: string, words: string} | null} A message about the last file or saved range opened. */
  notice = null;

  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** @type {Map<string, PiecesDraft>} */
  #piecesDrafts = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Session} session */
  static of(session) {
    const panelState = panelStates.get(session) ?? new PanelState(session);
    panelStates.set(session, panelState);
    return panelState;
  }

  /** @param {Partial<PanelState>} change */
  set(change) {
    Object.assign(this, change);
    this.#session.redraw();
  }

  /**
   * The draft of one text. It is kept after the panel closes, so that no waiting stroke is lost.
   * @param {string} name
   * @param {OnText} onText
   */
  draft(name, onText) {
    const draft = this.#drafts.get(name) ?? new Draft(() => this.#session.redraw(), onText);
    this.#drafts.set(name, draft);
    return draft;
  }

  /**
   * The same for an Omaha range.
   * @param {string} name
   * @param {OnText} onText
   */
  piecesDraft(name, onText) {
    const draft =
      this.#piecesDrafts.get(name) ?? new PiecesDraft(() => this.#session.redraw(), onText);
    this.#piecesDrafts.set(name, draft);
    return draft;
  }
}
