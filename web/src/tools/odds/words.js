import { html, nothing } from "lit";
import { core } from "../../runtime/client.js";
import { Latest } from "../../runtime/latest.js";
import { LightElement } from "../../ui/element.js";
import { submitted } from "../../ui/form.js";
import { problemNote, wholeNumber } from "../deal/problems.js";

/** A box for a question in words. Sends `read` with what the core makes of them. */
class OddsWords extends LightElement {
  /** @override */
  static properties = { about: { attribute: false } };

  /** @type {Latest<readonly string[]>} */
  #notes = new Latest(() => this.requestUpdate());

  constructor() {
    super();
    this.about = { draws: "", deck: "", jokers: false };
  }

  /** @override */
  firstUpdated() {
    this.querySelector("input")?.focus();
  }

  /** @param {FormData} form */
  #read(form) {
    this.#notes.start(async (run) => {
      const draws = wholeNumber(this.about.draws, "The number of cards drawn", "draws");
      const words = String(form.get("words"));
      const question = await core.run("odds.read_words", { ...this.about, draws, words }, run);
      this.emit("read", question);
      return question.notes;
    });
  }

  /** @override */
  render() {
    const { answer, error } = this.#notes;
    return html`<form class="stack" @submit=${submitted((form) => this.#read(form))}>
      <div class="row fields">
        <label class="field grow">
          <span class="label">Your question</span>
          <input class="input" name="words" autocomplete="off" autocapitalize="off"
            placeholder="first a king, then a queen" aria-invalid=${error ? "true" : nothing} />
        </label>
        <button class="button">Ask</button>
      </div>
      ${error ? problemNote(error) : answer?.map((note) => html`<p class="small muted">${note}</p>`)}
    </form>`;
  }
}

customElements.define("cc-odds-words", OddsWords);
