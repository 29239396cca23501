/** A post as the embed and the image show it, and the parts that many posts have. */
import "./post.css";
import { html, nothing } from "lit";
import { counted } from "../ui/format.js";

/** @param {import("./publication.js").Post} post */
export function postView(post, { isImage = false } = {}) {
  const { title, caption, intro, body, image = body, method = "" } = post;
  const badge = isImage ? nothing : html`<span class="badge">As published</span>`;
  return html`<div class="post">
    <div>
      <p class="post-title" role="heading" aria-level="1">${title}</p>
      ${caption ? html`<p class="small muted">${caption}</p>` : nothing}
    </div>
    ${intro}${isImage ? image : body}
    <p class="post-method small muted numeric">
      ${method === null ? "Not worked out yet" : html`${badge} ${method}`}
    </p>
  </div>`;
}

/** @param {string} text */
export const heading = (text) =>
  html`<p class="post-subject" role="heading" aria-level="2">${text}</p>`;

/** @param {string[]} lines */
export const sentences = (lines) =>
  html`<div class="post-sentences">${lines.map((line) => html`<p>${line}</p>`)}</div>`;

/**
 * The sentence that marks figures as sampled. Exact ones have none.
 * @param {{method: string, deals: number | null}} view
 */
export function estimateLines({ method, deals }) {
  return method === "sampled" && deals ? [`Estimated from ${counted(deals, "deal")}.`] : [];
}
