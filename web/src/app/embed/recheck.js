/** Works out an embed's panel again when the reader goes live, whatever they edit meanwhile. */
import { NotReady } from "../../share/block.js";
import { readChosen, writeChosen } from "../../share/chosen.js";
import { KINDS } from "../../share/kinds.js";
import { openingOf } from "../../state/opening.js";
import { Questions } from "../../state/questions.js";
import { Session } from "../../state/session.js";
import { Study } from "../../state/study.js";

/** @import { Chosen } from "../../share/chosen.js" */

/** @typedef {{isSound: boolean, warning: string}} Finding */

/** The fields of a kind's data that a later release may word otherwise. */
const WORDS = ["summary", "description", "title", "size", "words", "paid"];

/**
 * @param {Record<string, string>} fields  Of the embed's plain link.
 * @param {string} panel  Its field `xe`.
 * @param {(finding: Finding) => void} onFinding
 */
export function recheck(fields, panel, onFinding) {
  const published = readChosen(panel, KINDS);
  const { kind } = published;
  // Later, since a question reports a change while it is being asked.
  const soon = () => queueMicrotask(attempt);
  const questions = new Questions(soon);
  const session = new Session(openingOf(fields, ""), soon);
  function attempt() {
    try {
      const data = kind.gather(new Study(session, questions, { isSeen: true }), {}, published.data);
      onFinding(compared(published, readChosen(writeChosen({ kind, data }), KINDS)));
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
      const warning = "The published panel could not be checked here. Open it in full.";
      onFinding({ isSound: false, warning: error.message && warning });
    }
  }
  soon();
}

/**
 * @param {Chosen} published
 * @param {Chosen} fresh
 * @returns {Finding}
 */
function compared(published, fresh) {
  const [said, says] = [published, fresh].map(
    ({ data }) => /** @type {{summary?: string[]}} */ (data).summary?.[0] ?? "",
  );
  if (figuresOf(published) !== figuresOf(fresh)) {
    const truth = says && says !== said ? says : "Open it in full for the true ones.";
    return { isSound: false, warning: `The published panel's figures did not check out. ${truth}` };
  }
  return { isSound: true, warning: says === said ? "" : `The figures checked out: ${says}` };
}

/** The last digits of a float may differ from one machine to another. @param {Chosen} chosen */
function figuresOf({ kind, data }) {
  return JSON.stringify(kind.figures?.(data) ?? data, (name, value) => {
    if (WORDS.includes(name)) return undefined;
    return typeof value === "number" ? value.toPrecision(9) : value;
  });
}
