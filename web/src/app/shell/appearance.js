/** Each setting is a `data-` attribute of the root, which the styles read, and its stored copy. */
import { askToPersist, readStored, writeStored } from "../../ui/storage.js";

export const appearance = document.documentElement.dataset;

/** @param {string} name */
const storageKey = (name) => `settings.v1.${name}`;

export function restoreAppearance() {
  appearance.theme = readStored(storageKey("theme")) ?? "auto";
  appearance.deck = readStored(storageKey("deck")) ?? "two-colour";
}

/**
 * @param {"theme" | "deck"} name
 * @param {string} value
 */
export function chooseAppearance(name, value) {
  appearance[name] = value;
  writeStored(storageKey(name), value);
  askToPersist();
}
