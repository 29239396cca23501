/** The site's tools. Each is a folder here, whose `index.js` describes it. */
import { LinkError } from "../link/envelope.js";
import { deal } from "./deal/index.js";
import { equity } from "./equity/index.js";
import { odds } from "./odds/index.js";
import { practice } from "./practice/index.js";
import { pushFold } from "./pushfold/index.js";

/** In the order of their tabs. */
export const TOOLS = [equity, pushFold, practice, deal, odds];

/**
 * The tool that opens a link. Throws a `LinkError` if only a later release has it.
 * @param {import("../link/envelope.js").Link} link
 */
export function toolOf(link) {
  const tool =
    TOOLS.find(({ adopts }) => adopts?.(link)) ??
    TOOLS.find(({ views }) => Object.hasOwn(views, link.view));
  if (!tool) throw new LinkError("newer");
  return tool;
}
