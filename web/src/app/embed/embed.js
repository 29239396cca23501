/** The embed: a link's poster, which becomes the live calculator when the reader asks. */
import { html, nothing, render } from "lit";
import { cache } from "lit/directives/cache.js";
import { fullAddress } from "../../link/address.js";
import { LinkError, readLink, writeLink } from "../../link/envelope.js";
import { readPoster } from "../../share/poster.js";
import { posterView } from "../../share/poster-view.js";
import { toolOf } from "../../tools/index.js";
import { suitIcon } from "../../ui/card.js";
import { keepFitted } from "./fit.js";

/** @import { Link } from "../../link/envelope.js" */
/** @import { AnyKind } from "../../share/chosen.js" */

const SANDBOXED = origin === "null";
const PROBLEMS = {
  sandbox: "This page does not let the calculator run here. Open this address in a new tab:",
  popups: "This page does not let its frames open tabs. Open this address in a new one:",
  network: "The calculator could not be loaded. Reload this page, or open this address:",
};

class Embed {
  #link;
  #poster;
  /** The spot on show. Empty while that would give away a quiz's answer. */
  #fragment;
  /** The spot that the poster shows, where going live starts. */
  #start;
  /** @type {(HTMLElement & {link: Link}) | null} */
  #view = null;
  #loading = false;
  #problem = "";
  /** The data of a panel that was published with the spot. */
  #panel;
  /** @type {import("./recheck.js").Finding} */
  #finding = { isSound: false, warning: "" };

  /**
   * @param {Link} embedded
   * @param {AnyKind[]} kinds
   */
  constructor(embedded, kinds) {
    toolOf(embedded); // Refuses a link to a tool of a later release.
    const { poster, link } = readPoster(embedded, kinds);
    this.#poster = poster;
    this.#link = link;
    this.#panel = link.view === "equity" && embedded.fields.xe;
    this.#fragment = this.#start = poster.conceals ? "" : writeLink(link.view, link.fields);
    document.addEventListener("poster-link", (event) => {
      this.#fragment = this.#start = /** @type {CustomEvent} */ (event).detail;
      this.show();
    });
    document.title = `${this.#poster.title} · cardcore`;
    document.addEventListener("link-change", (event) => {
      this.#fragment = /** @type {CustomEvent} */ (event).detail.fragment;
      this.show();
    });
  }

  get #canGoLive() {
    return this.#link.view !== "sealed" && Boolean(this.#start);
  }

  async #goLive() {
    if (this.#loading || this.#view || !this.#canGoLive) return;
    this.#loading = true;
    this.#problem = "";
    this.show();
    try {
      /** @type {[typeof import("./live.js"), unknown]} */
      const [live] = await Promise.all([
        import(new URL(BUILT_LIVE.script, document.baseURI).href),
        addStyles(BUILT_LIVE.styles),
      ]);
      this.#view = await live.liveView(
        /** @type {Link} */ (readLink(this.#start)),
        () => SANDBOXED && this.#tell(PROBLEMS.sandbox),
      );
      if (this.#panel) live.recheck(this.#link.fields, this.#panel, (found) => this.#note(found));
    } catch {
      this.#problem = SANDBOXED ? PROBLEMS.sandbox : PROBLEMS.network;
    }
    this.#loading = false;
    this.show();
  }

  #reset() {
    if (this.#panel) this.#view = null;
    if (this.#view) this.#view.link = { ...this.#link };
    this.#fragment = this.#start;
    this.show();
  }

  /** @param {import("./recheck.js").Finding} finding */
  #note(finding) {
    this.#finding = finding;
    this.show();
  }

  /** @param {string} problem */
  #tell(problem) {
    this.#problem = problem;
    this.show();
  }

  /**
   * A sandbox may forbid new tabs, and a plain link would then do nothing and not say so.
   * @param {MouseEvent} event
   */
  #openInFull(event) {
    if (!SANDBOXED) return;
    event.preventDefault();
    if (!open(fullAddress(this.#fragment))) this.#tell(PROBLEMS.popups);
  }

  show() {
    const address = fullAddress(this.#fragment);
    const live = this.#view;
    const action = live
      ? this.#panel
        ? "Back"
        : "Reset"
      : this.#loading
        ? "Loading…"
        : "Try it yourself";
    const problem = html`<label class="message warning field" role="alert">
      ${this.#problem}
      <input class="input" readonly .value=${address} />
    </label>`;
    const { isSound, warning } = this.#finding;
    // A panel has controls of its own, and keeps their state while the calculator is on show.
    const isTappable = this.#canGoLive && !this.#panel;
    const content = live
      ? html`<main class="live"><h1 class="visually-hidden" ?hidden=${this.#link.view === "equity"}>${this.#poster.title}</h1
          ><cc-runtime-status ?hidden=${SANDBOXED && this.#problem === PROBLEMS.sandbox}></cc-runtime-status>${live}</main>`
      : html`<main class=${isTappable ? "tappable" : ""} @click=${() => isTappable && this.#goLive()}>${posterView(this.#poster)}</main>`;
    const page = html`${cache(content)}
      <footer>
        ${this.#problem ? problem : nothing}
        ${warning ? html`<p class="message warning" role="alert">${warning}</p>` : nothing}
        <button type="button" class="button small ${live ? "" : "primary"}" ?hidden=${!this.#canGoLive}
          @click=${() => (live ? this.#reset() : this.#goLive())}>${action}</button>
        <a class="button small quiet" href=${address} target="_blank" rel="noopener" ?hidden=${!this.#fragment}
          @click=${(/** @type {MouseEvent} */ event) => this.#openInFull(event)}>Open in full</a>
        <span class="embed-brand">${isSound ? "Figures checked" : html`${suitIcon("s")}cardcore`}</span>
      </footer>`;
    render(page, document.body);
  }
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });
}

/** Shows what the address holds. @param {AnyKind[]} kinds  Those that this page can draw. */
export function showEmbed(kinds) {
  document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";
  document.documentElement.toggleAttribute("data-alone", parent === window);
  addEventListener("hashchange", () => location.reload());
  try {
    new Embed(readLink(location.hash) ?? { view: "equity", fields: {} }, kinds).show();
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    render(
      html`<main class="broken stack"><h1>This embed cannot be shown</h1><p>${error.message}</p></main>`,
      document.body,
    );
  }
  keepFitted();
}
