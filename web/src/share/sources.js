/** Where the Share dialog gets its content: a spot being studied, or a deal's or question's summary. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { LinkError, readLink, writeLink } from "../link/envelope.js";
import { equityLink } from "../link/equity.js";
import { publicNames } from "../link/hand.js";
import { Questions } from "../state/questions.js";
import { Study } from "../state/study.js";
import { NotReady } from "./block.js";
import { writeChosen } from "./chosen.js";
import { KINDS } from "./kinds.js";
import { readPoster } from "./poster.js";
import { summaryFields } from "./summary-fields.js";
import { titled } from "./title.js";

/** @import { Link } from "../link/envelope.js" */
/** @import { Settings } from "./block.js" */

/**
 * @typedef {object} Content
 * @property {import("./poster.js").Poster | null} poster  Null while its figures cannot be had.
 * @property {string} [obstacle]  Why not, unless they are on their way.
 * @property {boolean} [isStale]  Whether this is as it was before a change that is being worked out.
 * @property {string} link  The fragment.
 * @property {string} embedLink
 * @property {string} [warning]
 * @property {unknown} [controls]
 */

const NO_FIGURES = "There are no figures yet: only the spot is shared.";

export class SpotSource {
  canEmbed = true;
  #session;
  #onChange;
  #questions;
  #kind;
  /** The kind that the page's own link opens on. */
  #onScreen;
  /** @type {Content | null} The last that this kind had ready. */
  #ready = null;
  /** @type {Record<string, Settings>} By kind. */
  #settings = {};

  /**
   * @param {import("../state/session.js").Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    this.#questions = new Questions(onChange);
    const study = this.#study();
    this.#kind = this.#onScreen =
      KINDS.findLast((kind) => kind.applies(study) && kind.isOnScreen?.(study)) ?? KINDS[0];
  }

  get title() {
    return this.#session.inputs.title;
  }

  get names() {
    return this.#session.inputs.names;
  }

  /**
   * @param {string} title
   * @param {string[]} names
   */
  relabel(title, names) {
    this.#session.edit({ title, names }, { run: "labels" });
    this.#onChange();
  }

  /** @returns {Content} */
  content() {
    const study = this.#study();
    if (!this.#kind.applies(study)) [this.#kind] = KINDS;
    const controls = this.#controls(study);
    try {
      this.#ready = this.#publish(study);
      return { ...this.#ready, controls };
    } catch (error) {
      if (!(error instanceof NotReady || error instanceof LinkError)) throw error;
      if (error.message) this.#ready = null;
      if (this.#ready) return { ...this.#ready, isStale: true, controls };
      const link = (this.#kind === this.#onScreen && this.#session.fragment) || "";
      return { poster: null, obstacle: error.message, link, embedLink: link, controls };
    } finally {
      this.#questions.dropUnwanted();
    }
  }

  close() {
    this.#session.endRun();
    this.#questions.dropUnwanted();
  }

  #study() {
    const names = publicNames(this.#session.inputs);
    return new Study(this.#session, this.#questions, { isSeen: true, names });
  }

  /** @param {Study} study */
  #publish(study) {
    const kind = this.#kind;
    const data = kind.gather(study, this.#settings[kind.id] ?? {});
    const { canonicalInputs: inputs, calculation, published } = this.#session;
    const display = { ...inputs.display, ...kind.opens(data, inputs) };
    const spot = kind.linksTo?.(data, inputs, study) ?? {
      inputs,
      figures: calculation.result ?? published,
    };
    const link = equityLink({ ...spot.inputs, display }, spot.figures);
    const xe = writeChosen({ kind, data });
    const content = withPoster(link, xe ? { xe } : {});
    if (kind.conceals) content.link = kind.page + content.embedLink;
    return { ...content, warning: content.poster.method === null ? NO_FIGURES : "" };
  }

  /** @param {Study} study */
  #controls(study) {
    const { id, controls } = this.#kind;
    const settings = this.#settings[id] ?? {};
    /** @param {Settings} change */
    const set = (change) => {
      this.#settings[id] = { ...this.#settings[id], ...change };
      this.#onChange();
    };
    const buttons = KINDS.filter((kind) => kind.applies(study)).map((kind) => {
      const choose = () => {
        this.#kind = kind;
        this.#ready = null;
        this.#onChange();
      };
      return html`<button type="button" aria-pressed=${kind.id === id} @click=${choose}>${kind.label}</button>`;
    });
    return html`<div class="segmented share-kinds" role="group" aria-label="What to share"
        ?hidden=${buttons.length < 2}>${buttons}</div>
      <div class="explain-controls share-controls">${keyed(id, controls?.(study, settings, set) ?? nothing)}</div>`;
  }
}

export class SummarySource {
  /** @type {string[]} */
  names = [];
  #link;
  #summary;
  #onTitle;

  /**
   * @param {string} link
   * @param {import("./kinds/summary.js").Summary} summary
   * @param {(title: string) => void} onTitle
   */
  constructor(link, summary, onTitle) {
    this.#link = link;
    this.#summary = summary;
    this.#onTitle = onTitle;
    const { view, fields } = /** @type {Link} */ (readLink(link));
    this.title = fields.t ?? "";
    // A sealed deck's pin is kept by the viewer's browser, which keeps a frame's storage apart.
    this.canEmbed = view !== "sealed";
  }

  /** @param {string} title */
  relabel(title) {
    this.title = title;
    this.#onTitle(title);
  }

  /** @returns {Content} */
  content() {
    const { title } = this;
    const summary = this.#summary;
    const labelled = title.trim()
      ? { ...summary, title, lines: [...(summary.lines ?? []), summary.title] }
      : summary;
    const content = withPoster(titled(this.#link, title), summaryFields(labelled));
    return { ...content, warning: summary.note ?? "" };
  }

  close() {}
}

/**
 * @param {string} link
 * @param {Record<string, string>} added  The fields that only an embed's address has.
 */
function withPoster(link, added) {
  const { view, fields: plain } = /** @type {Link} */ (readLink(link));
  const fields = { ...plain, ...added };
  return {
    link,
    embedLink: writeLink(view, fields),
    poster: readPoster({ view, fields }, KINDS).poster,
  };
}
