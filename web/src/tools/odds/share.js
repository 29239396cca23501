/** What Share offers for a question of odds. */
import { summarySource } from "../../share/summary.js";
import { titled } from "../../share/title.js";
import embed from "./odds.embed.js";

/**
 * @param {import("../../runtime/replies.js").OddsAnswer} answer
 * @param {{title: string, onTitle: (title: string) => void}} labels
 */
export function shareable(answer, labels) {
  const source = () => summarySource(embed, answer.link, answer.summary, labels);
  return { link: titled(answer.link, labels.title), source };
}
