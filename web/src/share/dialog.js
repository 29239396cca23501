/** The Share dialog. */
import "./dialog.css";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { fullAddress } from "../link/address.js";
import { Latest } from "../runtime/latest.js";
import { MAX_NAME } from "../state/fields.js";
import { LightElement } from "../ui/element.js";
import { checkbox, segmented, targetValue } from "../ui/form.js";
import { helpLink } from "../ui/help-link.js";
import { icon } from "../ui/icon.js";
import { singleTap } from "../ui/single-tap.js";
import { recall, remember } from "../ui/storage.js";
import { FORMS, linkTakeaway, WAITING } from "./forms.js";
import { drawPicture } from "./picture.js";
import { factsOf, isLine } from "./snippets.js";
import { SpotSource, SummarySource } from "./sources.js";
import { MAX_TITLE } from "./text.js";

/** @import { Form, Shared } from "./forms.js" */

/**
 * @typedef {object} Subject  A spot has a `session`; a deal or an odds question has a `summary`.
 * @property {string} link  The fragment.
 * @property {import("../state/session.js").Session} [session]
 * @property {import("./kinds/summary.js").Summary} [summary]
 * @property {(title: string) => void} [onTitle]  Told a summary's title as it is typed.
 */

const THEME_LABELS = { auto: "Automatic", light: "Light", dark: "Dark" };

export class ShareDialog extends LightElement {
  #source;
  /** @type {Latest<HTMLCanvasElement>} */
  #picture = new Latest(() => this.requestUpdate());
  /** @type {Latest<import("../runtime/replies.js").Snippets>} */
  #texts = new Latest(() => this.requestUpdate());
  /** @type {Shared | null} */
  #shared = null;

  /** @param {Subject} subject */
  constructor({ link, session, summary = { title: "" }, onTitle }) {
    super();
    const onChange = () => this.requestUpdate();
    this.#source = session
      ? new SpotSource(session, onChange)
      : new SummarySource(link, summary, (title) => {
          onTitle?.(title);
          onChange();
        });
  }

  /** @override */
  firstUpdated() {
    this.querySelector("dialog")?.showModal();
    // Back, which may leave the address as it is, and any other move.
    addEventListener("popstate", () => this.remove(), { once: true });
  }

  /** @override */
  updated() {
    this.emit("share-drawn");
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#source.close();
    this.#texts.cancel();
    this.#shared = null;
    this.emit("share-drawn");
  }

  /**
   * A post has many spots, so the writer's choices last as long as the tab.
   * @param {string} name
   * @param {string} value
   */
  #choose(name, value) {
    remember(`share.${name}`, value);
    this.requestUpdate();
  }

  /** @type {Shared["latest"]} */
  #latest = async () => {
    while (this.#shared?.isStale) {
      await new Promise((go) => this.addEventListener("share-drawn", go, { once: true }));
    }
    return this.#shared;
  };

  /**
   * @param {import("./sources.js").Content} content
   * @param {Shared["theme"]} theme
   * @returns {Shared | null}
   */
  #share({ poster, link, embedLink, isStale = false }, theme) {
    if (!poster) return null;
    const facts = factsOf(poster).map((fact) => (isLine(fact) ? { line: fact } : fact));
    return {
      ...{ poster, link, embedLink, theme, isStale, latest: this.#latest },
      hasScript: Boolean(recall("share.script")),
      picture: () =>
        this.#picture.follow([embedLink, theme], () => drawPicture(poster, fullAddress(""), theme)),
      texts: () =>
        this.#texts.ask("share.text", { title: poster.title, facts, address: fullAddress(link) }),
    };
  }

  /**
   * What stands for a form while there is nothing to put in it.
   * @param {Form} form
   * @param {import("./sources.js").Content} content
   */
  #withoutPoster(form, { link, obstacle }) {
    const message = obstacle
      ? html`<p class="message warning" role="alert">${obstacle}</p>`
      : WAITING;
    this.#texts.clear();
    this.#picture.clear();
    // A link works out its figures for itself.
    const plain = form === FORMS.link && link ? linkTakeaway(link, this.#source.title) : nothing;
    return { preview: nothing, takeaway: html`${plain}${message}` };
  }

  /** @override */
  render() {
    if (!this.isConnected) return nothing;
    const source = this.#source;
    const names = Object.keys(FORMS).filter((name) => name !== "embed" || source.canEmbed);
    const chosen = Math.max(0, names.indexOf(recall("share.form")));
    const form = FORMS[names[chosen]];
    const theme =
      form.themes.find((each) => each === recall(`share.${form.label}`)) ?? form.themes[0];
    const content = source.content();
    const shared = this.#share(content, theme);
    const { preview, takeaway } = shared ? form.show(shared) : this.#withoutPoster(form, content);
    const { warning, controls, isStale = false } = content;
    this.#shared = shared;
    const labels = names.map((name) => FORMS[name].label);
    return html`<dialog class="dialog share" aria-labelledby="share-title" @close=${() => this.remove()}>
      <header>
        <h2 id="share-title">Share</h2>
        <button type="button" class="button quiet icon-only" aria-label="Close"
          @click=${singleTap(() => this.querySelector("dialog")?.close())}>${icon("close")}</button>
      </header>
      <div class="share-body">
        <div class="stack">
          ${controls}
          ${labelField("Title (optional)", source.title, MAX_TITLE, (text) => source.relabel(text, source.names))}
          <div class="share-forms">${segmented("Form", labels, chosen, (at) => this.#choose("form", names[at]))}</div>
          <p class="small muted">${form.hint} ${helpLink("embedding", "", "More on sharing")}</p>
          ${this.#options(form, theme)}
          ${warning ? html`<p class="message warning">${warning}</p>` : nothing}
          ${keyed(form, html`<div class="share-takeaway" aria-busy=${isStale}>${takeaway}</div>`)}
        </div>
        <section class="share-preview" aria-label="Preview" aria-busy=${isStale} ?hidden=${!shared}>${preview}</section>
        <div class="share-names">${source.names.map((name, seat) =>
          labelField(`Name for seat ${seat + 1}`, name, MAX_NAME, (text) =>
            source.relabel(source.title, source.names.with(seat, text)),
          ),
        )}</div>
      </div>
    </dialog>`;
  }

  /**
   * @param {Form} form
   * @param {Shared["theme"]} theme
   */
  #options(form, theme) {
    const { themes } = form;
    const labels = themes.map((name) => THEME_LABELS[name]);
    const script = checkbox(
      "Add a script that trims the frame's spare height",
      Boolean(recall("share.script")),
      (isOn) => this.#choose("script", isOn ? "1" : ""),
    );
    return html`${theme ? segmented("Colours", labels, themes.indexOf(theme), (at) => this.#choose(form.label, themes[at])) : nothing}
      ${form === FORMS.embed ? script : nothing}`;
  }
}

/** @type {(label: string, text: string, most: number, set: (text: string) => void) => unknown} */
const labelField = (label, text, most, set) => html`<label class="field">
  <span class="label">${label}</span>
  <input class="input" autocomplete="off" maxlength=${most} .value=${text}
    @input=${(/** @type {Event} */ event) => set(targetValue(event))} />
</label>`;

customElements.define("cc-share", ShareDialog);
