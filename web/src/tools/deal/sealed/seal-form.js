import { html } from "lit";
import { LightElement } from "../../../ui/element.js";
import { submitted, targetValue } from "../../../ui/form.js";
import { singleTap } from "../../../ui/single-tap.js";
import { confirmation } from "./parts.js";

/** What the core reads as no text at all. */
const BLANK = /^[\s\p{Cc}\u2800]*$/u;

/** Takes the audience's text, and asks before sealing without any. Sends `seal` with the text. */
class SealForm extends LightElement {
  /** @override */
  static properties = { asking: { state: true } };

  #text = "";

  constructor() {
    super();
    this.asking = false;
  }

  /** @param {boolean} asking */
  async #ask(asking) {
    this.asking = asking;
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector(".message button, input"))?.focus();
  }

  /** @override */
  render() {
    const seal = () => this.emit("seal", this.#text);
    const type = (/** @type {Event} */ event) => {
      this.#text = targetValue(event);
    };
    if (this.asking) {
      return confirmation({
        warning:
          "With no text from the audience, viewers are told that you could have chosen the deck. A deck is sealed only once.",
        label: "Seal without text",
        onCancel: () => this.#ask(false),
        onConfirm: seal,
      });
    }
    return html`<form class="row fields"
      @submit=${submitted(() => (BLANK.test(this.#text) ? this.#ask(true) : seal()))}>
      <label class="field grow">
        <span class="label">The audience's text (optional)</span>
        <input class="input" autocomplete="off" autocapitalize="off" spellcheck="false"
          .value=${this.#text} @input=${type} />
      </label>
      <button class="button" @click=${singleTap()}>Seal the deck</button>
    </form>`;
  }
}

customElements.define("cc-seal-form", SealForm);
