/** The name and the tags of one saved item: shown after Save, and by Edit in the list. */
import "./saved.css";
import { html, nothing } from "lit";
import { navigate } from "../link/address.js";
import { writeLink } from "../link/envelope.js";
import { LightElement } from "../ui/element.js";
import { submitted, targetValue } from "../ui/form.js";
import { singleTap } from "../ui/single-tap.js";
import { readStored, writeStored } from "../ui/storage.js";
import { KINDS, readTags } from "./items.js";
import { savedList } from "./list.js";
import { draftOf } from "./names.js";

/** @import { Item } from "./items.js" */

const MAX_NAME = 120;
const WARNED = "saved.warned";

/** @param {Promise<import("./button.js").Subject>} coming */
export async function saveAndShow(coming) {
  try {
    const subject = await coming;
    if (!subject) return;
    const draft = typeof subject === "string" ? draftOf(subject) : subject;
    const { item, isNew } = await savedList().save(draft);
    const warns = !readStored(WARNED);
    writeStored(WARNED, "1");
    show({ heading: isNew ? "Saved" : "Already saved", item, isNew, warns, offersList: true });
  } catch (error) {
    show({ heading: "Not saved", problem: /** @type {Error} */ (error).message });
  }
}

/** @param {Item} item */
export function showEditor(item) {
  show({ heading: "Name and tags", item });
}

/** @param {Partial<ItemDialog>} properties */
function show(properties) {
  document.querySelector("cc-item-dialog")?.remove();
  document.body.append(Object.assign(new ItemDialog(), properties));
}

class ItemDialog extends LightElement {
  heading = "";
  /** @type {Item | undefined} */
  item;
  isNew = false;
  warns = false;
  offersList = false;
  problem = "";
  #list = savedList();
  /** @type {Item | undefined} Another item with the name that is typed. */
  #namesake;

  /** @override */
  firstUpdated() {
    this.querySelector("dialog")?.showModal();
    addEventListener("popstate", () => this.isConnected && this.#done(), { once: true });
  }

  /**
   * Closes once the change is stored, and else says why not.
   * @param {() => Promise<unknown>} change
   */
  async #closeAfter(change) {
    try {
      await change();
      this.#close();
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
      this.requestUpdate();
    }
  }

  #close() {
    this.querySelector("dialog")?.close();
    this.remove();
  }

  /** Every way out keeps what was typed. Only what was changed here is written. */
  async #keep() {
    const { item } = this;
    if (!item) return;
    const [name, tags] = [...this.querySelectorAll("input")].map((box) =>
      box.value === box.defaultValue ? null : box.value.trim(),
    );
    const change = {
      ...(name ? { name } : {}),
      ...(tags === null ? {} : { tags: readTags(tags) }),
    };
    if (Object.keys(change).length) await this.#list.edit(item, change);
  }

  #done() {
    return this.#closeAfter(() => this.#keep());
  }

  /** @param {Event} event */
  #escape(event) {
    if (this.problem) return;
    event.preventDefault();
    this.#done();
  }

  async #seeList() {
    await this.#done();
    if (!this.isConnected) navigate(writeLink("saved", {}));
  }

  /** @param {Item} item */
  #undo(item) {
    this.#closeAfter(async () => {
      await this.#list.delete(item);
      this.#list.deleted.delete(item.id);
    });
  }

  /** @param {Event} event */
  async #findNamesake(event) {
    const name = targetValue(event).trim();
    const others = await this.#list.items(this.item?.kind).catch(() => []);
    this.#namesake = others.find((other) => other.name === name && other.id !== this.item?.id);
    this.requestUpdate();
  }

  /** @param {Item} other */
  #replaceOffer(other) {
    const replace = async () => {
      await this.#keep();
      await this.#list.delete(other);
    };
    return html`<p class="message row spread">Another has this name. Done keeps both.
      <button type="button" class="button small" @click=${singleTap(() => this.#closeAfter(replace))}>Replace it</button></p>`;
  }

  /** @param {Item} item */
  #form(item) {
    return html`<form class="stack" @submit=${submitted(() => this.#done())}>
      <label class="field"><span class="label">Name of this ${KINDS[item.kind].toLowerCase()}</span>
        <input class="input" autocomplete="off" maxlength=${MAX_NAME} value=${item.name} @input=${this.#findNamesake}
          @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} /></label>
      <label class="field"><span class="label">Tags, with commas between them</span>
        <input class="input" autocomplete="off" autocapitalize="off" maxlength="300"
          placeholder="river, to review" value=${item.tags.join(", ")} /></label>
      ${this.warns ? html`<p class="message warning">Your work is kept in this browser only, and Safari may clear it after a week without a visit. Export it from Saved to keep a copy.</p>` : nothing}
      <div class="row">
        <button class="button primary" autofocus @click=${singleTap()}>Done</button>
        ${this.isNew ? html`<button type="button" class="button" @click=${singleTap(() => this.#undo(item))}>Undo</button>` : nothing}
        ${this.offersList ? html`<button type="button" class="button quiet" @click=${singleTap(() => this.#seeList())}>See all saved</button>` : nothing}
      </div>
      ${this.#namesake ? this.#replaceOffer(this.#namesake) : nothing}
    </form>`;
  }

  /** @override */
  render() {
    return html`<dialog class="dialog saved-dialog" aria-label=${this.heading} @cancel=${this.#escape}
      @close=${() => this.remove()}>
      <header><h2>${this.heading}</h2></header>
      <div class="stack">
        ${this.item ? this.#form(this.item) : nothing}
        ${
          this.problem
            ? html`<p class="message error" role="alert">${this.problem}</p>
              <button type="button" class="button" @click=${singleTap(() => this.#close())}>Close</button>`
            : nothing
        }
      </div>
    </dialog>`;
  }
}

customElements.define("cc-item-dialog", ItemDialog);
