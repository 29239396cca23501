/** The browser's own deck and the copy that a link opened, and which of them Deal last showed. */
import { readLink } from "../../link/envelope.js";
import { recall, remember } from "../../ui/storage.js";
import { Store, sharedStore } from "../../ui/store.js";
import { Dealer } from "./dealer.js";

/**
 * @typedef {object} OpenDeck
 * @property {Dealer} dealer
 * @property {boolean} isOwn
 * @property {string} address The link that it was last shown at.
 * @property {string} title
 */

const OWN_ADDRESS = "deal.own";
const SHOWN_ADDRESS = "deal.shown";

/** @type {OpenDeck | undefined} */
let own;
/** @type {OpenDeck | undefined} */
let copy;
/** @type {Set<import("lit").ReactiveControllerHost>} */
const watchers = new Set();

/**
 * Has the element drawn again whenever a deck changes.
 * @param {import("lit").ReactiveControllerHost} host
 */
export function watchDecks(host) {
  host.addController({
    hostConnected: () => watchers.add(host),
    hostDisconnected: () => watchers.delete(host),
  });
}

export function deckChanged() {
  for (const host of watchers) host.requestUpdate();
}

/**
 * A seeded deck of the user's own has its link in the address, and is still their own after a
 * reload. Any other link opens a copy.
 * @param {string} address Empty for their own.
 */
export function openDeckAt(address) {
  if (address && address !== recall(OWN_ADDRESS)) {
    if (copy?.address !== address) copy = copyOf(address);
    return copy;
  }
  own ??= {
    dealer: new Dealer(sharedStore(), deckChanged),
    isOwn: true,
    address: recall(OWN_ADDRESS),
    title: titleOf(recall(OWN_ADDRESS)),
  };
  return own;
}

/**
 * A link's deal, which is stored nowhere.
 * @param {string} address
 * @returns {OpenDeck}
 */
export function copyOf(address) {
  const dealer = new Dealer(new Store({ lasting: false }), deckChanged, address);
  return { dealer, isOwn: false, address, title: titleOf(address) };
}

/** @param {OpenDeck} openDeck What Deal now shows. */
export function noteShown({ isOwn, address }) {
  if (isOwn) remember(OWN_ADDRESS, address);
  remember(SHOWN_ADDRESS, isOwn ? "" : address);
}

/** The dealer of the deck that Deal shows. */
export function dealerInPlay() {
  return openDeckAt(recall(SHOWN_ADDRESS)).dealer;
}

/** @param {string} address */
function titleOf(address) {
  return readLink(address)?.fields.t ?? "";
}
