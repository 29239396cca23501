import "../../tools/equity/view.js";
import "../../ui/runtime-status.js";
import "./settings.js";
import "./shell.css";
import { html, nothing } from "lit";
import { navigate, watchAddress } from "../../link/address.js";
import { LinkError, readLink, writeLink } from "../../link/envelope.js";
import { TOOLS, toolOf } from "../../tools/index.js";
import { suitIcon } from "../../ui/card.js";
import { brokenLink, deadEnd } from "../../ui/dead-end.js";
import { LightElement } from "../../ui/element.js";
import { helpLink } from "../../ui/help-link.js";
import { icon } from "../../ui/icon.js";
import { withStyles } from "../../ui/later-styles.js";
import { recall, remember } from "../../ui/storage.js";
import { saved } from "../saved/index.js";
import { keepLastSpot, lastSpotOffer, readLastSpot } from "../saved/last-spot.js";

/** @import { Link } from "../../link/envelope.js" */
/** @import { Tool } from "../../tools/tool.js" */

const HELP = html`<span role="img" aria-label="Help" title="Help">${icon("help")}</span>`;
const SAVED = html`${icon("bookmark")}<span class="visually-hidden">Saved</span>`;

/** @param {Tool} tool  Gives the storage key of the address at which it was left. */
const addressKey = (tool) => `address.${tool.label}`;

/** The header and the footer. Between them it opens the tool that the address names. */
class App extends LightElement {
  /** @type {Map<Tool, HTMLElement & {link?: Link}>} A tool stays once opened, and keeps its state. */
  #elements = new Map();
  /** @type {Map<Tool, number>} How far each tool was scrolled when it was left. */
  #scrolls = new Map();
  /** @type {Tool | null} */
  #tool = null;
  /** @type {unknown} What is shown in place of a tool. */
  #problem = nothing;
  #visit = 0;
  /** Offered on a visit with no link. It outlasts edits, so that no card moves under a finger. */
  #lastSpot = location.hash ? "" : readLastSpot();

  /** @override */
  connectedCallback() {
    this.querySelector(".not-started")?.remove();
    super.connectedCallback();
    // The browser would restore a position before the tool that it belongs to is back.
    history.scrollRestoration = "manual";
    watchAddress((left) => {
      if (this.#tool) {
        remember(addressKey(this.#tool), left);
        this.#scrolls.set(this.#tool, scrollY);
      }
      this.#lastSpot = "";
      this.#followAddress();
    });
    this.addEventListener("link-change", (event) => {
      const { fragment, isEdited } = /** @type {CustomEvent} */ (event).detail;
      if (isEdited) keepLastSpot(fragment);
    });
    this.#followAddress();
  }

  #followAddress() {
    const from = this.#tool;
    this.#visit += 1;
    this.#tool = null;
    this.#problem = nothing;
    for (const element of this.#elements.values()) element.hidden = true;
    try {
      const link = readLink(location.hash) ?? { view: "equity", fields: {} };
      const tool = link.view === "saved" ? saved : toolOf(link);
      const isReturn = tool !== from && location.hash === recall(addressKey(tool));
      this.#open(tool, link, isReturn ? (this.#scrolls.get(tool) ?? 0) : 0);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const named = location.hash.split(".")[1] ?? "";
      const { views } = TOOLS.find((each) => Object.hasOwn(each.views, named)) ?? {};
      const startAfresh = () => navigate(writeLink(views ? named : "equity", {}));
      this.#problem = brokenLink(error.message, startAfresh, views?.[named].freshStart);
    }
    this.requestUpdate();
  }

  /**
   * @param {Tool} tool
   * @param {Link} link
   * @param {number} scroll
   */
  async #open(tool, link, scroll) {
    const visit = this.#visit;
    this.#tool = tool;
    document.title = `${tool.title} · cardcore`;
    const loaded = !tool.load || (await withStyles(tool.load()).then(Boolean, () => false));
    if (visit !== this.#visit) return;
    if (loaded) {
      const element = this.#elements.get(tool) ?? document.createElement(tool.tag);
      this.#elements.set(tool, Object.assign(element, { hidden: false, link }));
    } else {
      this.#problem = deadEnd({
        title: `${tool.label} could not be loaded`,
        message: "Check the connection, then reload the page.",
        action: "Reload",
        onAction: () => location.reload(),
      });
    }
    this.requestUpdate();
    await this.updateComplete;
    scrollTo(0, scroll);
  }

  /** @param {Tool} tool */
  #tabLink(tool) {
    const current = tool === this.#tool;
    const address = recall(addressKey(tool)) || writeLink(Object.keys(tool.views)[0], {});
    /** @param {MouseEvent} event */
    const follow = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (!current) navigate(address);
    };
    return html`<a href=${address} aria-current=${current ? "page" : nothing} @click=${follow}
      class=${tool === saved ? "saved-link" : nothing}>${tool === saved ? SAVED : tool.label}</a>`;
  }

  #dismissLastSpot() {
    this.#lastSpot = "";
    this.requestUpdate();
  }

  /** @override */
  render() {
    return html`
      <header class="site-header">
        <span class="brand"><span class="brand-mark">${suitIcon("s")}</span>
          <span>cardcore <small>Poker odds calculator and shuffler</small></span></span>
        <nav class="segmented" aria-label="Tools">${TOOLS.map((tool) => this.#tabLink(tool))}</nav>
        ${this.#tabLink(saved)}
        ${helpLink("index", "", HELP)}
        <cc-settings></cc-settings>
      </header>
      <main>
        <h1 class="visually-hidden">${this.#tool?.title ?? "cardcore"}</h1>
        <cc-runtime-status></cc-runtime-status>
        ${lastSpotOffer(this.#lastSpot, () => this.#dismissLastSpot())}
        ${this.#problem} ${[...this.#elements.values()]}
      </main>
      <footer class="site-footer">
        Everything is computed on your device. No account, no tracking.
        <a href="guides/index.html" target="_blank">Charts and guides</a> ·
        <a href="notices.html" target="_blank" rel="opener">Licences</a>
      </footer>
    `;
  }
}

customElements.define("cc-app", App);
