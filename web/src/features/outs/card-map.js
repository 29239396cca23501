import { html, nothing } from "lit";
import { suitIcon } from "../../ui/card.js";
import { cardWords, JOKERS, rankLabel, suitOf, suitRows } from "../../ui/card-names.js";
import { cssVars } from "../../ui/css-vars.js";
import { defineOnce, LightElement } from "../../ui/element.js";
import { heatFigure, heatScale } from "../../ui/grid/heat.js";
import { singleTap } from "../../ui/single-tap.js";
import { figure } from "../common/parts.js";

/** @typedef {Omit<import("../../runtime/replies.js").CardToCome, "chance">} CardToCome */

/** @type {Record<NonNullable<CardToCome["effect"]>, {mark: string, words: string}>} */
export const EFFECTS = {
  out: { mark: "✓", words: "out" },
  split: { mark: "=", words: "gains part of the pot" },
  "false out": { mark: "×", words: "false out" },
  danger: { mark: "!", words: "danger" },
};

/** The deck, coloured by the equity after each card. One tab stop; sends `card-deal` with a name. */
class CardMap extends LightElement {
  /** @override */
  static properties = {
    ranks: {},
    jokers: { type: Boolean },
    cards: { attribute: false },
    deals: { type: Boolean },
    cursor: { state: true },
  };

  constructor() {
    super();
    this.ranks = "";
    this.jokers = false;
    /** @type {CardToCome[]} */
    this.cards = [];
    /** Whether a tap does anything. */
    this.deals = true;
    /** The place of the card that holds the tab stop. */
    this.cursor = 0;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const across = this.ranks.length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.querySelectorAll("button")[this.cursor + step]?.focus();
  }

  /**
   * @param {string} name
   * @param {number} place
   * @param {boolean} isStop
   * @param {(equity: number) => string} colour
   */
  #card(name, place, isStop, colour) {
    const card = this.cards.find((each) => each.card === name);
    const equity = card?.equity ?? null;
    const effect = card?.effect && EFFECTS[card.effect];
    const words = card ? [figure(equity, card.margin), effect?.words] : ["cannot come"];
    const label = [cardWords(name), ...words].filter(Boolean).join(", ");
    const follow = () => {
      this.cursor = place;
    };
    const suit = suitOf(name);
    return html`<button type="button" title=${label} aria-disabled=${!card}
      tabindex=${isStop ? 0 : -1} data-effect=${card?.effect ?? nothing}
      ${cssVars({ "--colour": equity === null ? "" : colour(equity) })}
      @focus=${follow} @click=${singleTap(() => card && this.emit("card-deal", name))}>
      <span class="visually-hidden">${label}</span>
      <span data-suit=${suit} aria-hidden="true">${JOKERS.includes(name) ? name : rankLabel(name)}${suitIcon(suit)}</span>
      <b aria-hidden="true">${equity === null ? "" : heatFigure(equity)}</b>
      <i aria-hidden="true">${effect?.mark}</i>
    </button>`;
  }

  /** @override */
  render() {
    const names = [...suitRows(this.ranks).flat(), ...(this.jokers ? JOKERS : [])];
    const { colour } = heatScale(this.cards.map(({ equity }) => equity));
    const stop = Math.min(this.cursor, names.length - 1);
    return html`<div class="card-map" role="toolbar" aria-label=${this.deals ? "Deal the next card" : "Equity after each card"}
      ${cssVars({ "--columns": this.ranks.length })} @keydown=${this.#move}>
      ${names.map((name, place) => this.#card(name, place, place === stop, colour))}
    </div>`;
  }
}

defineOnce("cc-card-map", CardMap);
