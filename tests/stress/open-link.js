import { readLink, writeLink } from "../../web/src/link/envelope.js";
import { equityLink, readEquityLink } from "../../web/src/link/equity.js";
import { KINDS } from "../../web/src/share/kinds.js";
import { readPoster } from "../../web/src/share/poster.js";

function rewritten(fields) {
  const { inputs, figures } = readEquityLink(fields);
  return equityLink(inputs, figures);
}

/** What a link's inputs are written as, and then what its embed says and how tall it is. */
export function open(fields) {
  const outcome = { link: writeLink("equity", fields) };
  try {
    outcome.once = rewritten(fields);
    outcome.twice = rewritten(readLink(outcome.once).fields);
    const { blocks } = readPoster({ view: "equity", fields }, KINDS).poster;
    outcome.facts = JSON.stringify(blocks.map(({ facts }) => facts));
    outcome.heights = blocks.map(({ height }) => height(320));
  } catch (error) {
    outcome.error = error.name === "LinkError" ? "refused" : error.stack;
  }
  return outcome;
}
