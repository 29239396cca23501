/** The menus that say which cards a condition is about. */
import { html, nothing } from "lit";
import { games } from "../../runtime/build-data.js";
import { suitIcon } from "../../ui/card.js";
import { cardWords, rankLabel, SUIT_WORDS, SUITS } from "../../ui/card-names.js";
import { checkbox } from "../../ui/form.js";
import { menu } from "../deal/deck-picker.js";

/** @import { Options } from "../deal/deck-picker.js" */
/** @import { Row } from "./conditions.js" */

const RANKS = [...(games[0]?.ranks ?? "")];
const PICK = "pick";
const JOKER = "joker";

/** @param {string} rank */
const rankWord = (rank) => cardWords(`${rank}s`).split(" ")[0] ?? rank;

/** @type {Record<"ranks" | "suits", Options>} */
const MENUS = {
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
 * The menus, and what goes below them.
 * @param {Row} row
 * @param {string[]} names Those of a deck of one's own.
 * @param {(changes: Partial<Row>) => void} change
 */
export function kindControls(row, names, change) {
  const isPickingAny = row.picking.length > 0 || row.names.length > 1;
  const opposite =
    row.is_opposite || isPickingAny || row.topic === "position"
      ? checkbox("Any card but these", row.is_opposite, (on) => change({ is_opposite: on }))
      : nothing;
  if (names.length) {
    const chosen = isPickingAny ? PICK : String(names.indexOf(row.names[0]));
    const options = /** @type {Options} */ ([
      ...names.map((name, at) => [String(at), name]),
      [PICK, "several…"],
    ]);
    const choose = (/** @type {string} */ value) =>
      change(
        value === PICK ? { picking: ["names"] } : { picking: [], names: [names[Number(value)]] },
      );
    return {
      menus: menu("Cards", options, chosen, choose),
      below: [isPickingAny ? namePicker(row, names, change) : nothing, opposite],
    };
  }
  const either =
    row.ranks && row.suits && !row.jokers
      ? checkbox("The rank or the suit will do", row.is_either, (on) => change({ is_either: on }))
      : nothing;
  return {
    menus: [kindMenu(row, "ranks", change), row.jokers ? nothing : kindMenu(row, "suits", change)],
    below: [picker(row, "ranks", change), picker(row, "suits", change), either, opposite],
  };
}

/**
 * @param {Row} row
 * @param {string[]} names
 * @param {(changes: Partial<Row>) => void} change
 */
function namePicker(row, names, change) {
  const toggle = (/** @type {string} */ pressed) => {
    const kept = names.filter((name) => row.names.includes(name) !== (name === pressed));
    if (kept.length) change({ picking: ["names"], names: kept });
  };
  return html`<div class="odds-picker" role="group" aria-label="Several cards">
    ${names.map(
      (
        name,
      ) => html`<button type="button" class="button small" aria-pressed=${row.names.includes(name)}
        @click=${() => toggle(name)}>${name}</button>`,
    )}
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
