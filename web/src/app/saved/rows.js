/** The rows of the list. */
import { html } from "lit";
import { writeLink } from "../../link/envelope.js";
import { blankInputs, equityLink } from "../../link/equity.js";
import { showEditor } from "../../saved/dialog.js";
import { KINDS } from "../../saved/items.js";
import { shortened } from "../../saved/names.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";

/** @import { Item } from "../../saved/items.js" */

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/**
 * @param {Item} item
 * @param {{onOpenFile: () => void, onDelete: () => void}} actions
 */
export function itemRow(item, { onOpenFile, onDelete }) {
  const { kind, name, tags, time, content } = item;
  const facts = [KINDS[kind], kind === "range" && shortened(content), time && DATES.format(time)];
  const words = html`<b dir="auto">${name}</b>
    <span class="muted small">${facts.filter(Boolean).join(" · ")}
      ${tags.map((tag) => html`<span class="badge">${tag}</span> `)}</span>`;
  return html`<li>
    ${
      kind === "hands"
        ? html`<button type="button" class="saved-item" @click=${singleTap(onOpenFile)}>${words}</button>`
        : html`<a class="saved-item" href=${linkOf(item)} @click=${singleTap()}>${words}</a>`
    }
    <button type="button" class="button quiet small" aria-label="Edit ${name}"
      @click=${singleTap(() => showEditor(item))}>Edit</button>
    <button type="button" class="button quiet icon-only" aria-label="Delete ${name}"
      @click=${singleTap(onDelete)}>${icon("trash")}</button>
  </li>`;
}

/**
 * @param {Item} item
 * @param {() => void} onUndo
 */
export function deletedRow({ id, name }, onUndo) {
  return html`<li>
    <span class="saved-item muted"><span>Deleted <s>${name}</s></span></span>
    <button type="button" class="button" data-undo=${id} aria-label="Undo deleting ${name}"
      @click=${singleTap(onUndo)}>${icon("undo")}Undo</button>
  </li>`;
}

/** @param {Item} item  A range opens in your seat, against a random hand. */
function linkOf({ kind, content, game = "", jokers = false }) {
  if (kind !== "range") return content;
  const display = { panel: "range", seat: 0, options: [] };
  try {
    return equityLink({ ...blankInputs(), game, jokers, players: [content, "random"], display });
  } catch {
    // Too long for a link: the Range panel's own menu still opens it.
    return writeLink("equity", { xw: "range" });
  }
}
