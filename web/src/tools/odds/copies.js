import { html } from "lit";
import { core } from "../../runtime/client.js";
import { Latest } from "../../runtime/latest.js";
import { LightElement } from "../../ui/element.js";
import { fold, numberField } from "../../ui/form.js";
import { problemNote } from "../deal/problems.js";

/** The fewest copies of a card that reach a chance, worked out once its fold is open. */
class OddsCopies extends LightElement {
  /** @override */
  static properties = {
    question: { attribute: false },
    target: { state: true },
    isOpen: { state: true },
  };

  /** @type {Latest<import("../../runtime/replies.js").CopiesAnswer>} */
  #copies = new Latest(() => this.requestUpdate());

  constructor() {
    super();
    /** @type {import("./question.js").OddsQuestion | null} */
    this.question = null;
    this.target = "90";
    this.isOpen = false;
  }

  /** @override */
  willUpdate() {
    const { question, target } = this;
    if (!question || !this.isOpen) return;
    this.#copies.follow([question, target], (run) =>
      core.run("odds.copies", { ...question, target }, run),
    );
  }

  /** @override */
  render() {
    const { answer, error, isPending } = this.#copies;
    const typed = (/** @type {string} */ target) => {
      this.target = target;
    };
    const onToggle = (/** @type {boolean} */ isOpen) => {
      this.isOpen = isOpen;
    };
    return fold(
      "How many copies do I need?",
      html`${numberField("Chance, %", this.target, typed)}
        ${error ? problemNote(error) : html`<p class="prose numeric" role="status" aria-busy=${isPending}>${answer?.text}</p>`}
        <p class="small muted">Copies of the first condition's cards replace cards that no condition names.</p>`,
      { onToggle },
    );
  }
}

customElements.define("cc-odds-copies", OddsCopies);
