/** A hand that is being entered. It is the link's field `xh`, so a reload and Undo keep it. */
import { games } from "../../../runtime/build-data.js";
import { cleared, withPanelFields } from "../../../state/edits.js";
import { recall, remember } from "../../../ui/storage.js";

/** @import { Inputs } from "../../../link/equity.js" */
/** @import { Session } from "../../../state/session.js" */

/** @typedef {Partial<Record<string, string>>} Entry  By the names in docs/links.md. */

/** The panel's switch for the seats, blinds and stacks. */
export const TABLE = "live-table";
/** Followed by a number, the switch for the action that is being changed. */
const CHANGING = "live-action-";

/** @type {Entry} */
const NEW_ENTRY = { seats: "6", hero: "BTN", small_blind: "1", big_blind: "2", stacks: "100bb" };
const STAKES = ["seats", "small_blind", "big_blind", "ante", "ante_by", "unit"];
const STAKES_KEY = "live-stakes.v1";

/**
 * The entry's JSON, as the core takes it.
 * @param {Inputs} inputs
 */
export const entryText = ({ panelFields, game }) =>
  panelFields.xh ??
  JSON.stringify({ game, ...NEW_ENTRY, ...JSON.parse(recall(STAKES_KEY) || "{}") });

/**
 * The next hand that is entered in this tab starts with the same seats and stakes.
 * @param {Entry} entry
 */
export function rememberStakes(entry) {
  remember(STAKES_KEY, JSON.stringify(entry, STAKES));
}

/** @param {Entry} entry */
export const gameOfEntry = ({ game }) => games.find(({ name }) => name === game) ?? games[0];

/**
 * Empty where a link's field is damaged, which the core then says.
 * @param {Inputs} inputs
 * @returns {Entry}
 */
export function entryOf(inputs) {
  try {
    return { ...JSON.parse(entryText(inputs)) };
  } catch {
    return {};
  }
}

/**
 * The action that the reader tapped in order to change it, from 0.
 * @param {Inputs} inputs
 */
export function actionBeingChanged({ display }) {
  const option = display.options.find((each) => /^live-action-\d{1,4}$/.test(each));
  return option ? Number(option.slice(CHANGING.length)) : null;
}

/**
 * @param {Session} session
 * @param {number | null} at
 */
export function changeAction(session, at) {
  session.pendingEdit.cancel();
  session.setDisplay({ options: at === null ? [] : [CHANGING + at] });
}

/**
 * Sets some fields, as one step of Undo. The example gives way, as it does to a tapped card.
 * @param {Session} session
 * @param {Entry} change
 * @param {{options?: string[], run?: string}} [how]  The panel's switches afterwards, and a name
 *   that joins the keystrokes in one box.
 */
export function editEntry(session, change, { options = [], run } = {}) {
  const { inputs } = session;
  const fields = Object.entries({ ...entryOf(inputs), ...change }).filter(([, text]) => text);
  const xh = JSON.stringify(Object.fromEntries(fields));
  session.edit(
    {
      ...(session.isExample ? cleared(inputs) : {}),
      ...withPanelFields(inputs, { xh }),
      display: { ...inputs.display, panel: "hand", options },
    },
    { run },
  );
}

/**
 * Drops the entry, as one step of Undo, and shows the hand that it was to change, if any.
 * @param {Session} session
 */
export function discardEntry(session) {
  const { inputs } = session;
  const display = { ...inputs.display, options: inputs.hand ? [] : ["open"] };
  session.edit({ ...withPanelFields(inputs, { xh: "" }), display });
}
