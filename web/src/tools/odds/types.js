/**
 * Questions, and the core's answers (`cardcore/odds/routes.py`, `cardcore/odds/reports.py`).
 *
 * @typedef {object} Condition
 * @property {string} relation `exactly`, `at least`, `at most`, `shared` or `unshared`.
 * @property {number} number
 * @property {string} ranks Letters. None means any.
 * @property {string} suits
 * @property {boolean} jokers
 *
 * @typedef {object} Question
 * @property {number} draws
 * @property {Condition[]} conditions
 * @property {string[]} joins
 * @property {boolean} replace
 * @property {boolean} jokers
 * @property {string[]} out
 *
 * @typedef {{fraction: string, percent: string, one_in: string, value: number}} Chance
 *
 * @typedef {{value: number, percent: string}} Part
 *
 * @typedef {object} Report
 * @property {string} question
 * @property {string | null} remark
 * @property {string[]} working
 * @property {{of: string, bars: {label: string, yes: Part, no: Part}[]}} distribution
 * @property {string} link
 *
 * @typedef {Chance & Report} Answer
 * @typedef {Chance & {name: string, count: string, formula: string, how: string}} HandRow
 *
 * @typedef {object} Facts
 * @property {number} cards
 * @property {string} orders
 * @property {string} orders_about
 * @property {string[]} hands The number of hands of 1 card, of 2, and so on.
 * @property {(Chance & {name: string, link: string | null})[]} draws
 * @property {HandRow[]} five_cards
 * @property {HandRow[]} seven_cards
 *
 * @typedef {object} Shuffles
 * @property {{name: string, text: string, orders: (Chance & {order: string})[]}[]} methods
 * @property {{topic: string, title: string, text: string}[]} lessons
 * @property {{riffles: number, distance: number}[]} riffles
 */

export {};
