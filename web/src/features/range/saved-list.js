import "./saved-list.css";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { chooseFile } from "../../runtime/files.js";
import { announce } from "../../ui/announce.js";
import { download } from "../../ui/download.js";
import { LightElement } from "../../ui/element.js";
import { counted } from "../../ui/format.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";
import * as saved from "./saved.js";

/** @import { SavedRange } from "./saved.js" */
/** @typedef {{text: string, kind?: string, lost?: SavedRange}} Outcome */

/** The ranges saved in this browser. Emits `range-open` with the one that is chosen. */
class SavedRanges extends LightElement {
  /** @override */
  static properties = {
    range: { attribute: false },
    isReadable: { type: Boolean },
    name: { state: true },
    outcome: { state: true },
  };

  /** @type {SavedRange[]} */
  #ranges = [];
  /** @type {SavedRange[]} Each keeps its row, from which it can be brought back. */
  #deleted = [];
  /** Why the stored list cannot be read, if it cannot. */
  #damage = "";
  #stopWatching = () => {};

  constructor() {
    super();
    /** @type {Omit<SavedRange, "name">} What Save saves. */
    this.range = { text: "", game: "holdem", jokers: false };
    this.isReadable = true;
    this.name = "";
    /** @type {Outcome | undefined} Of the last action, with the range that it replaced. */
    this.outcome = undefined;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#load();
    this.#stopWatching = saved.watchSaved(() => this.#load());
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopWatching();
  }

  #load() {
    try {
      [this.#ranges, this.#damage] = [saved.savedRanges(), ""];
    } catch (error) {
      [this.#ranges, this.#damage] = [[], /** @type {Error} */ (error).message];
    }
    this.requestUpdate();
  }

  /** @override */
  render() {
    return html`<details class="fold range-saved">
      <summary>
        Saved ranges ${this.#ranges.length ? html`<span class="badge">${this.#ranges.length}</span>` : nothing}
      </summary>
      <div class="stack">
        ${this.#damage ? this.#rescue() : this.#list()}
      </div>
    </details>`;
  }

  #message() {
    const { outcome } = this;
    if (!outcome) return nothing;
    return html`<p class="message row spread ${outcome.kind ?? "success"}" data-outcome>
      <span>${outcome.text}</span>
      ${outcome.lost ? this.#restoreButton(outcome.lost) : nothing}
    </p>`;
  }

  /** @param {SavedRange} lost */
  #restoreButton(lost) {
    return html`<button type="button" class="button small" aria-label="Bring back ${lost.name}"
      @click=${singleTap(() => this.#restore(lost))}>Bring it back</button>`;
  }

  #rescue() {
    const keep = () => downloadList(saved.storedText() ?? "", "cardcore-ranges-unreadable.json");
    return html`<p class="message error">${this.#damage} It has been left as it is.</p>
      <div class="row">
        <button type="button" class="button small" @click=${keep}>${icon("download")} Download it</button>
        <button type="button" class="button small" @click=${this.#startAfresh}>Set it aside</button>
      </div>
      ${this.#message()}`;
  }

  #list() {
    const rows = [...this.#ranges, ...this.#deleted].sort(saved.byName);
    const isTaken = this.#ranges.some(({ name }) => name === this.name.trim());
    const exportAll = () => downloadList(saved.listText(this.#ranges), "cardcore-ranges.json");
    return html`<form class="range-save" @submit=${this.#save}>
        <input class="input" aria-label="Name for this range" placeholder="Name this range"
          maxlength=${saved.MAX_NAME} autocomplete="off" .value=${live(this.name)} @input=${this.#rename} />
        <button class="button" @click=${singleTap()}>${isTaken ? "Replace" : "Save"}</button>
      </form>
      ${this.#message()}
      ${rows.length ? html`<ul>${rows.map((range) => this.#item(range))}</ul>` : nothing}
      <div class="row">
        <button type="button" class="button small" ?disabled=${!this.#ranges.length}
          @click=${exportAll}>${icon("download")} Export all</button>
        <button type="button" class="button small" @click=${this.#import}>${icon("file")} Import</button>
      </div>`;
  }

  /** @param {SavedRange} range */
  #item(range) {
    if (this.#deleted.includes(range)) {
      return html`<li class="range-deleted"><span>Deleted <s>${range.name}</s></span>${this.#restoreButton(range)}</li>`;
    }
    return html`<li>
      <button type="button" class="range-saved-name" @click=${() => this.emit("range-open", range)}>
        <b>${range.name}</b> <span class="muted small">${range.text.slice(0, 80)}</span>
      </button>
      <button type="button" class="button quiet small icon-only" aria-label="Delete ${range.name}"
        @click=${singleTap(() => this.#delete(range))}>${icon("trash")}</button>
    </li>`;
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  #rename({ target }) {
    this.name = target.value;
  }

  /** @param {() => Outcome | undefined | Promise<Outcome>} action */
  async #attempt(action) {
    try {
      this.outcome = await action();
    } catch (error) {
      if (!(error instanceof saved.SavedError)) throw error;
      this.outcome = { text: error.message, kind: "error" };
    }
    if (this.outcome) announce(this.outcome.text);
    this.#load();
    await this.updateComplete;
    this.querySelector("[data-outcome]")?.scrollIntoView({ block: "nearest" });
    // The button that was pressed may be gone.
    if (document.activeElement === document.body) {
      /** @type {HTMLElement} */ (
        this.querySelector(".range-deleted button") ?? this.querySelector("summary")
      ).focus({ preventScroll: true });
    }
  }

  /** @param {SubmitEvent} event */
  #save(event) {
    event.preventDefault();
    const range = { name: this.name.trim(), ...this.range };
    this.#attempt(() => {
      if (!range.text.trim()) throw new saved.SavedError("There is no range to save yet.");
      if (!this.isReadable) throw new saved.SavedError("Correct the range's text first.");
      if (!range.name) throw new saved.SavedError("Give the range a name.");
      const lost = saved.savedRanges().find(({ name }) => name === range.name);
      saved.changeSaved((ranges) => [...without(ranges, range), range]);
      this.name = "";
      return { text: `${lost ? "Replaced" : "Saved"} '${range.name}'.`, lost };
    });
  }

  /** @param {SavedRange} lost */
  #delete(lost) {
    this.#attempt(() => {
      saved.changeSaved((ranges) => without(ranges, lost));
      this.#deleted.push(lost);
      announce(`Deleted '${lost.name}'.`);
      return undefined;
    });
  }

  /** @param {SavedRange} lost */
  #restore(lost) {
    this.#attempt(() => {
      saved.changeSaved((ranges) => saved.merged([lost], ranges));
      this.#deleted = this.#deleted.filter((range) => range !== lost);
      return { text: `Brought back '${lost.name}'.` };
    });
  }

  async #import() {
    const file = await chooseFile();
    if (!file) return;
    this.#attempt(async () => {
      const ranges = await saved.readExport(file);
      const before = saved.savedRanges().length;
      saved.changeSaved((kept) => saved.merged(kept, ranges));
      const added = saved.savedRanges().length - before;
      const repeats = added < ranges.length ? `, and had ${ranges.length - added} already` : "";
      return { text: `Imported ${counted(added, "range")}${repeats}.` };
    });
  }

  #startAfresh() {
    this.#attempt(() => {
      saved.setAside();
      return { text: "A new list was started. The old one is still in this browser's storage." };
    });
  }
}

/**
 * @param {SavedRange[]} ranges
 * @param {SavedRange} range
 */
function without(ranges, range) {
  return ranges.filter(({ name }) => name !== range.name);
}

/**
 * @param {string} text
 * @param {string} name
 */
function downloadList(text, name) {
  download(new Blob([text], { type: "application/json" }), name);
}

customElements.define("cc-saved-ranges", SavedRanges);
