/** The site's tools. Each is a folder here, whose `index.js` describes it. */
import { LinkError } from "../link/envelope.js";
import { deal } from "./deal/index.js";
import { equity } from "./equity/index.js";
import { odds } from "./odds/index.js";

/** In the order of their tabs. */
export const TOOLS = [equity, deal, odds];

/**
 * The tool that opens a link. Throws a `LinkError` if only a later release has it.
 * @param {import("../link/envelope.js").Link} link
 */
export function toolOf({ view }) {
  const tool = TOOLS.find(({ views }) => Object.hasOwn(views, view));
  if (!tool) throw new LinkError("newer");
  return tool;
}
