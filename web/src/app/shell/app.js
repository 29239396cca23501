import "../../tools/equity/view.js";
import "../../ui/runtime-status.js";
import "./settings.js";
import "./shell.css";
import { html, nothing } from "lit";
import { navigate, watchAddress } from "../../link/address.js";
import { LinkError, readLink, writeLink } from "../../link/envelope.js";
import { suitIcon } from "../../ui/card.js";
import { brokenLink, deadEnd } from "../../ui/dead-end.js";
import { LightElement } from "../../ui/element.js";
import { helpLink } from "../../ui/help-link.js";
import { icon } from "../../ui/icon.js";
import { recall, remember } from "../../ui/storage.js";
import { TABS } from "./tabs.js";

/** @import { Link } from "../../link/envelope.js" */
/** @import { Tab } from "./tabs.js" */

const HELP = html`<span role="img" aria-label="Help" title="Help">${icon("help")}</span>`;

/** @type {Record<string, string>} What a link that cannot be opened offers, by the view it names. */
const FRESH_STARTS = {
  deal: "Go to my own deck",
  sealed: "Check another link",
  odds: "Ask a new question",
};

/** @param {Tab} tab Names the address at which it was left. */
const addressKey = (tab) => `address.${tab.label}`;

/** The frame around the views. It opens the one that the address names. */
class App extends LightElement {
  /** @type {Map<Tab, HTMLElement & {link?: Link}>} Views stay once opened, and keep their state. */
  #views = new Map();
  /** @type {Map<Tab, number>} How far each tab was scrolled when it was left. */
  #scrolls = new Map();
  /** @type {Tab | null} */
  #tab = null;
  /** @type {unknown} What is shown in place of a view. */
  #problem = nothing;
  #visit = 0;

  /** @override */
  connectedCallback() {
    this.querySelector(".not-started")?.remove();
    super.connectedCallback();
    // The browser would restore a position before the view that it belongs to is back.
    history.scrollRestoration = "manual";
    watchAddress((left) => {
      if (this.#tab) {
        remember(addressKey(this.#tab), left);
        this.#scrolls.set(this.#tab, scrollY);
      }
      this.#followAddress();
    });
    this.#followAddress();
  }

  #followAddress() {
    const from = this.#tab;
    this.#visit += 1;
    this.#tab = null;
    this.#problem = nothing;
    for (const view of this.#views.values()) view.hidden = true;
    try {
      const link = readLink(location.hash) ?? { view: "equity", fields: {} };
      const tab = TABS.find(({ views }) => views.includes(link.view));
      if (!tab) throw new LinkError("newer");
      const isReturn = tab !== from && location.hash === recall(addressKey(tab));
      this.#open(tab, link, isReturn ? (this.#scrolls.get(tab) ?? 0) : 0);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const named = location.hash.split(".")[1] ?? "";
      const view = Object.hasOwn(FRESH_STARTS, named) ? named : "equity";
      const startAfresh = () => navigate(writeLink(view, {}));
      this.#problem = brokenLink(error.message, startAfresh, FRESH_STARTS[view]);
    }
    this.requestUpdate();
  }

  /**
   * @param {Tab} tab
   * @param {Link} link
   * @param {number} scroll
   */
  async #open(tab, link, scroll) {
    const visit = this.#visit;
    this.#tab = tab;
    document.title = `${tab.title} · cardcore`;
    const loaded = !tab.load || (await tab.load().then(Boolean, () => false));
    if (visit !== this.#visit) return;
    if (loaded) {
      const view = this.#views.get(tab) ?? document.createElement(tab.tag);
      this.#views.set(tab, Object.assign(view, { hidden: false, link }));
    } else {
      this.#problem = deadEnd({
        title: `${tab.label} could not be loaded`,
        message: "Check the connection, then reload the page.",
        action: "Reload",
        onAction: () => location.reload(),
      });
    }
    this.requestUpdate();
    await this.updateComplete;
    scrollTo(0, scroll);
  }

  /** @param {Tab} tab */
  #tabLink(tab) {
    const current = tab === this.#tab;
    const address = recall(addressKey(tab)) || writeLink(tab.views[0] ?? "", {});
    /** @param {MouseEvent} event */
    const follow = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (!current) navigate(address);
    };
    return html`<a href=${address} aria-current=${current ? "page" : nothing} @click=${follow}
      >${tab.label}</a>`;
  }

  /** @override */
  render() {
    return html`
      <header class="site-header">
        <span class="brand"><span class="brand-mark">${suitIcon("s")}</span>cardcore</span>
        <nav class="segmented" aria-label="Views">${TABS.map((tab) => this.#tabLink(tab))}</nav>
        ${helpLink("index", "", HELP)}
        <cc-settings></cc-settings>
      </header>
      <main>
        <h1 class="visually-hidden">${this.#tab?.title ?? "cardcore"}</h1>
        <cc-runtime-status></cc-runtime-status>
        ${this.#problem} ${[...this.#views.values()]}
      </main>
      <footer class="site-footer">
        Everything is computed on your device. No account, no tracking.
        <a href="notices.html" target="_blank" rel="opener">Licences</a>
      </footer>
    `;
  }
}

customElements.define("cc-app", App);
