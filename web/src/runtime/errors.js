/** @import { Choice } from "./replies.js" */

/** The core refused the input. `fields` and `span` say where the fault is. */
export class InputError extends Error {
  name = "InputError";

  /** @param {{message: string, fields: string[], span: [number, number] | null, choices?: Choice[]}} refusal */
  constructor({ message, fields, span, choices = [] }) {
    super(message);
    this.fields = fields;
    this.span = span;
    this.choices = choices;
  }
}

/** The core could not answer, through no fault of the input. */
export class CoreError extends Error {
  name = "CoreError";
}
