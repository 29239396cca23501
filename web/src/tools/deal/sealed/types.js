/**
 * The core's account of a sealed deck (`cardcore/dealing/sealed/routes.py`).
 *
 * @typedef {object} Seal
 * @property {string} code
 * @property {string} audience
 * @property {string[]} unusual The names of its characters outside ASCII.
 *
 * @typedef {object} Hosted
 * @property {string} record
 * @property {string} deck
 * @property {number} size
 * @property {Seal | null} seal
 * @property {string[]} cards
 * @property {boolean} opened
 * @property {string[]} links The promise, the seal, each card, the opening.
 *
 * @typedef {object} Claim What a link says, before any check.
 * @property {string} deck
 * @property {"promise" | "seal" | "reveal" | "opening"} kind
 * @property {number} [position]
 * @property {string} [card]
 *
 * @typedef {object} Pin
 * @property {string} record
 * @property {string} link
 * @property {number} size
 * @property {boolean} late
 * @property {Seal | null} seal
 * @property {{position: number, card: string, revealed: boolean}[]} cards
 * @property {number[]} skipped
 * @property {string | null} fault
 *
 * @typedef {object} Check
 * @property {{message: string, early: boolean} | null} problem
 * @property {"not pinned" | "pinned" | "unchanged since sealing" | "shuffle verified" | "failed"} status
 * @property {Pin | null} pin
 */

export {};
