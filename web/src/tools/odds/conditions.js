/** The menus that state a question's conditions. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { games } from "../../runtime/build-data.js";
import { suitIcon } from "../../ui/card.js";
import { cardWords, rankLabel, SUIT_WORDS, SUITS } from "../../ui/card-names.js";
import { targetValue } from "../../ui/form.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";

/**
 * A condition as its menus hold it. `picking` lists the menus that are open as rows of buttons.
 * @typedef {import("../../runtime/replies.js").OddsCondition & {join: string, picking: string[]}} Row
 * @typedef {[value: string, label: string][]} Options
 */

export const MAX_CONDITIONS = 3;

/** @type {Row} */
export const FIRST_ROW = {
  join: "and",
  relation: "at least",
  number: 1,
  ranks: "A",
  suits: "",
  jokers: false,
  picking: [],
};

const RANKS = [...(games[0]?.ranks ?? "")];
const PICK = "pick";
const JOKER = "joker";
const MOST_LISTED = 100;

/** @param {string} rank */
const rankWord = (rank) => cardWords(`${rank}s`).split(" ")[0] ?? rank;

/** @type {Record<"join" | "relation" | "ranks" | "suits", Options>} */
const MENUS = {
  join: [
    ["and", "and"],
    ["or", "or"],
    ["given", "given"],
  ],
  relation: [
    ["exactly", "exactly"],
    ["at least", "at least"],
    ["at most", "at most"],
    ["shared", "two sharing a rank"],
    ["unshared", "no two sharing a rank"],
  ],
  ranks: [
    ["", "any rank"],
    ...RANKS.toReversed().map(
      (rank) => /** @type {[string, string]} */ ([rank, `${rankWord(rank).toLowerCase()}s`]),
    ),
    ["JQK", "face cards"],
    ["TJQK", "10s or faces"],
    [JOKER, "jokers"],
    [PICK, "some ranks…"],
  ],
  suits: [
    ["", "any suit"],
    ["hd", "red"],
    ["sc", "black"],
    ...SUITS.map(
      (suit) => /** @type {[string, string]} */ ([suit, SUIT_WORDS[suit].toLowerCase()]),
    ),
    [PICK, "some suits…"],
  ],
};

/**
 * @param {string} label
 * @param {Options} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function menu(label, options, chosen, onChange) {
  return html`<select class="input" aria-label=${label}
    @change=${(/** @type {Event} */ event) => onChange(targetValue(event))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/**
 * @param {Row} row
 * @param {{index: number, draws: number, change: (changes: Partial<Row>) => void, remove: () => void}} context
 */
export function conditionRow(row, { index, draws, change, remove }) {
  const name = `Condition ${index + 1}`;
  const counting = !row.relation.endsWith("shared");
  const listed = Math.min(Math.max(draws || 0, row.number), MOST_LISTED);
  const numbers = Array.from({ length: listed + 1 }, (_, n) => String(n));
  if (row.number > listed) numbers.push(String(row.number));
  return html`<div class="odds-condition" role="group" aria-label=${name}>
    ${
      index
        ? html`<div class="odds-join">
            ${menu("Joined by", MENUS.join, row.join, (join) => change({ join }))}
            <button type="button" class="button quiet icon-only" aria-label="Remove ${name.toLowerCase()}"
              @click=${singleTap(remove)}>${icon("close")}</button>
          </div>`
        : nothing
    }
    <div class="odds-menus">
      ${menu("How many", MENUS.relation, row.relation, (relation) => change({ relation }))}
      ${
        counting
          ? [
              menu(
                "Count",
                numbers.map((n) => [n, n]),
                String(row.number),
                (n) => change({ number: Number(n) }),
              ),
              kindMenu(row, "ranks", change),
              row.jokers ? nothing : kindMenu(row, "suits", change),
            ]
          : nothing
      }
    </div>
    ${counting ? [picker(row, "ranks", change), picker(row, "suits", change)] : nothing}
  </div>`;
}

/**
 * @param {Row} row
 * @param {"ranks" | "suits"} part
 */
function isPicking(row, part) {
  if (row.jokers) return false;
  return row.picking.includes(part) || !MENUS[part].some(([value]) => value === row[part]);
}

/**
 * @param {Row} row
 * @param {"ranks" | "suits"} part
 * @param {(changes: Partial<Row>) => void} change
 */
function kindMenu(row, part, change) {
  const chosen = row.jokers ? JOKER : isPicking(row, part) ? PICK : row[part];
  const others = row.picking.filter((open) => open !== part);
  return menu(part === "ranks" ? "Ranks" : "Suits", MENUS[part], chosen, (value) => {
    if (value === JOKER) change({ jokers: true });
    else if (value === PICK) change({ jokers: false, picking: [...others, part] });
    else change({ jokers: false, picking: others, [part]: value });
  });
}

/**
 * A button for each rank or suit.
 * @param {Row} row
 * @param {"ranks" | "suits"} part
 * @param {(changes: Partial<Row>) => void} change
 */
function picker(row, part, change) {
  if (!isPicking(row, part)) return nothing;
  const choices =
    part === "ranks"
      ? RANKS.map((rank) => ({ letter: rank, words: rankWord(rank), face: rankLabel(rank) }))
      : SUITS.map((suit) => ({ letter: suit, words: SUIT_WORDS[suit], face: suitIcon(suit) }));
  /** @param {string} pressed */
  const toggle = (pressed) => {
    const kept = choices.filter(
      ({ letter }) => row[part].includes(letter) !== (letter === pressed),
    );
    const picking = [...new Set([...row.picking, part])];
    change({ picking, [part]: kept.map(({ letter }) => letter).join("") });
  };
  return html`<div class="odds-picker" role="group" aria-label="Some ${part}">
    ${choices.map(
      ({
        letter,
        words,
        face,
      }) => html`<button type="button" class="button small icon-only" aria-label=${words}
        aria-pressed=${row[part].includes(letter)} @click=${() => toggle(letter)}>${face}</button>`,
    )}
  </div>`;
}
