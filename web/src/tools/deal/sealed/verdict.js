/** What a checked link means, in plain words. */
import { theCard } from "../cards.js";

/**
 * @typedef {object} Verdict
 * @property {"success" | "warning" | "error"} tone
 * @property {string} title
 * @property {string} text
 */

/**
 * @param {import("./pins.js").Finding} finding
 * @returns {Verdict}
 */
export function verdictOf({ claim, problem, pin, status, otherDecks }) {
  if (pin?.fault) return { tone: "error", title: "Failed: this deck is false", text: pin.fault };
  if (problem && !problem.early) {
    const text = `${problem.message} Do not trust this link.`;
    return { tone: "error", title: "Failed: this link does not fit the deck", text };
  }
  if (!pin && otherDecks.length) {
    const text =
      "This link is not from the deck that you pinned, and proves nothing. " +
      "If it is meant for the same game, the deck has been switched.";
    return { tone: "error", title: "Failed: a different deck, not pinned", text };
  }
  if (!pin) {
    const text =
      "This browser has not opened this deck's first link, so nothing here is checked. " +
      "Ask the host for the first link and the seal, then open this one again.";
    return { tone: "warning", title: "Not pinned", text };
  }
  if (problem) return { tone: "warning", title: "Not checked yet", text: problem.message };
  if (status === "pinned") {
    const text =
      "Your browser has kept a fingerprint of the host's secret, so the host cannot swap it. " +
      "Next the audience may give some text, and the host sends the seal.";
    return { tone: "success", title: "Pinned: waiting for the seal", text };
  }
  if (status === "shuffle verified") {
    const text =
      "The secret is the one that was pinned, and shuffling with it gives exactly the sealed cards.";
    return { tone: "success", title: "Shuffle verified", text };
  }
  const text = claim.card
    ? `Card ${claim.position} is ${theCard(claim.card)}, and has been since the deck was sealed.`
    : "Every card is locked in its place. Each link from the host will show one, checked here.";
  return { tone: "success", title: "Unchanged since sealing", text };
}
