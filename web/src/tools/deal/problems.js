/** What to say when work is refused. */
import { html, nothing } from "lit";
import { LinkError } from "../../link/envelope.js";
import { CoreError, core, InputError } from "../../runtime/client.js";
import { StoreError } from "../../ui/store.js";

/**
 * An error that the user should read, or null for a failed runtime, which has its own notice.
 * Any other is a bug, and is thrown on.
 * @param {unknown} error
 * @returns {Error | null}
 */
export function problemOf(error) {
  if (error === null || (error instanceof CoreError && core.status.state === "failed")) return null;
  if ([InputError, CoreError, StoreError, LinkError].some((kind) => error instanceof kind)) {
    return /** @type {Error} */ (error);
  }
  throw error;
}

/** @param {Error | null} error */
export function problemNote(error) {
  const problem = problemOf(error);
  return problem ? html`<p class="message error" role="alert">${problem.message}</p>` : nothing;
}

/**
 * Whether the error is about that field.
 * @param {Error | null} error
 * @param {string} field
 */
export function blames(error, field) {
  return error instanceof InputError && error.fields.includes(field);
}

/**
 * The whole number that a field's text holds.
 * @param {string} text
 * @param {string} what
 * @param {string} field
 */
export function wholeNumber(text, what, field) {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw refusal(`${what} must be a whole number`, field);
}

/**
 * Bad input that never reaches the core.
 * @param {string} message
 * @param {string} field
 */
export function refusal(message, field) {
  return new InputError({ message, fields: [field], span: null });
}
