/** An embed's address: a plain link, and the field `xe` with the embed's id and data. */
import { LinkError } from "../link/envelope.js";
import { check } from "./codec.js";

/** @import { Link } from "../link/envelope.js" */
/** @typedef {import("./publication.js").Embed<any, any>} AnyEmbed */

const VERSION = 1;
/** Those that `summary-embed.js` has in place of `xe`. */
const SUMMARY_FIELDS = ["pt", "pc", "pn", "pl"];

/** @param {AnyEmbed} embed */
export const pageOf = ({ id, page = `${id}.html` }) => page;

/**
 * The fields to add to the plain link. An embed with no codec needs none.
 * @param {AnyEmbed} embed
 * @param {unknown} data
 * @returns {Record<string, string>}
 */
export function dataFields({ id, codec }, data) {
  return codec ? { xe: JSON.stringify([VERSION, id, codec.write(data)]) } : {};
}

/**
 * All that an embed's address holds, and its plain link.
 * Throws a `LinkError` for one that no writer would make.
 * @param {Link} link
 * @param {AnyEmbed[]} embeds  Those that this page can draw.
 */
export function readEmbedLink({ view, fields: { xe, ...fields } }, embeds) {
  const [version, id, json] = xe ? unlessAltered(() => [...JSON.parse(xe)]) : [VERSION, view];
  const embed = embeds.find((each) => each.id === id);
  if (version !== VERSION || !embed) throw new LinkError("newer");
  const { codec } = embed;
  check(Boolean(codec) === Boolean(xe));
  // The core writes the data with its fields named, as `--json` does.
  const data = codec?.read(Array.isArray(json) ? json : unlessAltered(() => codec.write(json)));
  const context = embed.read({ view, fields }, data);
  const plain = Object.entries(fields).filter(([name]) => !SUMMARY_FIELDS.includes(name));
  const link = { view, fields: Object.fromEntries(plain) };
  return { embed, data, context, post: embed.draw(data, context), link };
}

/** @template T @param {() => T} read */
function unlessAltered(read) {
  try {
    return read();
  } catch {
    throw new LinkError("altered");
  }
}
