/** Publishing for a tool whose answer is some cards and a few lines of text. */
import { summaryFields } from "./summary-embed.js";
import { titled } from "./title.js";

/** @import { Embed, Source } from "./publication.js" */
/** @import { Summary } from "./summary-embed.js" */

/**
 * @param {Embed<any, Summary>} embed
 * @param {string} link
 * @param {Summary} summary
 * @param {{title: string, onTitle: (title: string) => void}} labels
 * @returns {Source<string>} Its subject is the writer's title.
 */
export function summarySource(embed, link, summary, { title, onTitle }) {
  return {
    title,
    setTitle(typed) {
      this.title = typed;
      onTitle(typed);
    },
    subject() {
      return this.title.trim();
    },
    publications: [
      {
        embed,
        label: "",
        gather: (title) =>
          title ? { ...summary, title, lines: [...summary.lines, summary.title] } : summary,
        link: (_, title) => titled(link, title),
        fields: summaryFields,
        text: (_, shown) => ["share.summary", shown],
      },
    ],
  };
}
