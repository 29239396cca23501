/** What Share offers for a question of odds. */
import { summarySource } from "../../share/summary.js";
import { titled } from "../../share/title.js";
import embed from "./odds.embed.js";

/**
 * @param {{question: import("../../runtime/replies.js").OddsQuestion, answer: import("../../runtime/replies.js").OddsAnswer}} result
 * @param {{title: string, onTitle: (title: string) => void}} labels
 */
export function shareable({ question: { out }, answer }, labels) {
  const summary = {
    title: answer.question,
    cards: out.length ? [out] : [],
    labels: out.length ? ["Already dealt"] : [],
    lines: [`${answer.percent}, or ${answer.one_in}`, `Exactly ${answer.fraction}`],
  };
  const source = () => summarySource(embed, answer.link, summary, labels);
  return { link: titled(answer.link, labels.title), source };
}
