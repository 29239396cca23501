import { readLink, writeLink } from "../../web/src/link/envelope.js";
import { equityLink, readEquityLink } from "../../web/src/link/equity.js";
import { readEmbedLink } from "../../web/src/share/embed-link.js";
import equity from "../../web/src/tools/equity/equity.embed.js";

function rewritten(fields) {
  const { inputs, figures } = readEquityLink(fields);
  return equityLink(inputs, figures);
}

/** Every text and number in some templates. */
function textsOf(part) {
  if (Array.isArray(part)) return part.flatMap(textsOf);
  if (part?.strings) return textsOf(part.values);
  return ["string", "number"].includes(typeof part) ? [part] : [];
}

/** What a link's inputs are written as, and then what its embed says. */
export function open(fields) {
  const outcome = { link: writeLink("equity", fields) };
  try {
    outcome.once = rewritten(fields);
    outcome.twice = rewritten(readLink(outcome.once).fields);
    const { post } = readEmbedLink({ view: "equity", fields }, [equity]);
    outcome.shown = textsOf([post.title, post.caption, post.intro, post.method]).join(" ");
  } catch (error) {
    outcome.error = error.name === "LinkError" ? "refused" : error.stack;
  }
  return outcome;
}
