import { html, nothing } from "lit";
import { core } from "../../runtime/client.js";
import { Latest } from "../../runtime/latest.js";
import { announce } from "../../ui/announce.js";
import { LightElement } from "../../ui/element.js";
import { numberField, submitted } from "../../ui/form.js";
import { anyFace, theCard } from "./cards.js";
import { problemNote, wholeNumber } from "./problems.js";

/** Looks up the card at one position of a seeded deck, without dealing it. */
class CardAt extends LightElement {
  /** @override */
  static properties = {
    seed: { attribute: false },
    deck: { attribute: false },
    jokers: { attribute: false },
  };

  #position = "1";
  /** @type {Latest<{card: import("./cards.js").AnyCard, words: string}>} */
  #found = new Latest(() => this.requestUpdate());

  constructor() {
    super();
    this.seed = "";
    this.deck = "";
    this.jokers = false;
  }

  /**
   * @override
   * @param {import("lit").PropertyValues} changed
   */
  willUpdate(changed) {
    if (changed.size) this.#found.clear();
  }

  #look() {
    this.#found.start(async (run) => {
      const position = wholeNumber(this.#position, "The position", "position");
      const { seed, deck, jokers } = this;
      const { card } = await core.run("deal.card_at", { seed, deck, jokers, position }, run);
      const words = `Card ${position} is ${theCard(card)}`;
      announce(words);
      return { card, words };
    });
  }

  /** @override */
  render() {
    const { answer, error } = this.#found;
    const typed = (/** @type {string} */ text) => {
      this.#position = text;
      this.#found.clear();
      this.requestUpdate();
    };
    return html`<form class="stack" novalidate @submit=${submitted(() => this.#look())}>
      <div class="row fields">
        ${numberField("Position", this.#position, typed, Boolean(error))}
        <button class="button">Show that card alone</button>
      </div>
      ${answer ? html`<p class="row">${anyFace(answer.card)}${answer.words}</p>` : nothing}
      ${problemNote(error)}
    </form>`;
  }
}

customElements.define("cc-card-at", CardAt);
