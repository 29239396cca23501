/** Each form that the Share dialog offers: its preview, and the way to take it away. */
import "../ui/copy.js";
import { html, nothing } from "lit";
import { failure } from "../features/common/parts.js";
import { fullAddress, lengthWarning } from "../link/address.js";
import { icon } from "../ui/icon.js";
import { pictureButtons, richTextButton } from "./clipboard.js";
import { posterView } from "./poster-view.js";
import { altText, factsOf, iframeSnippet, isLine } from "./snippets.js";

/**
 * @typedef {object} Shared
 * @property {import("./poster.js").Poster} poster
 * @property {string} link  The fragment.
 * @property {string} embedLink
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} hasScript  Whether an embed's code is to have the sizing script.
 * @property {boolean} isStale  Whether it still lacks the writer's last change.
 * @property {() => Promise<Shared | null>} latest  With that change, unless it is refused.
 * @property {() => import("../runtime/latest.js").Latest<HTMLCanvasElement>} picture  Asks for it.
 * @property {() => import("../runtime/latest.js").Latest<import("../runtime/replies.js").Snippets>} texts
 *
 * @typedef {object} Form
 * @property {string} label
 * @property {string} hint
 * @property {Shared["theme"][]} themes
 * @property {(shared: Shared) => {preview: unknown, takeaway: unknown}} show
 */

export const WAITING = html`<p class="message" role="status">Waiting for the calculator… <progress aria-label="Progress"></progress></p>`;

/** @type {Record<string, Form>} */
export const FORMS = {
  link: {
    label: "Link",
    hint: "For chats and email.",
    themes: [],
    show: (shared) => ({
      preview: posterView(shared.poster, { isStill: true }),
      takeaway: linkTakeaway(shared.link, shared.poster.title, copied(shared, addressOf)),
    }),
  },
  image: {
    label: "Image",
    hint: "For Discord, social media, Substack, Medium and any host that takes no embed. Post the link with it.",
    themes: ["light", "dark"],
    show(shared) {
      const { poster, link, picture, latest } = shared;
      const { answer, isCurrent, error } = picture();
      const alt = altText(poster);
      const linkButton = html`<cc-copy-button label="Copy link" .text=${copied(shared, addressOf)} warning=${lengthWarning(link)}></cc-copy-button>`;
      const undrawn = html`<p class="message error" role="alert">The image could not be drawn.
        <button type="button" class="button small" @click=${() => picture().retry()}>Try again</button></p>`;
      const canvas = async () => settled((await latest())?.picture());
      const copiedAlt = copied(shared, (each) => altText(each.poster));
      return {
        preview: html`<div aria-busy=${!isCurrent && !error}
          >${answer && Object.assign(answer, { role: "img", ariaLabel: alt })}</div>`,
        takeaway: html`${error ? undrawn : pictureButtons(canvas, poster.title)}
          ${copyable("Alt text", "Copy alt text", alt, copiedAlt, { besideIt: linkButton, kind: "" })}`,
      };
    },
  },
  embed: {
    label: "Embed",
    hint: "For your own site, Ghost, Blogger or self-hosted WordPress: paste the code into an HTML block.",
    themes: ["auto", "light", "dark"],
    show: (shared) => ({
      preview: html`<div data-theme=${shared.theme}>${posterView(shared.poster)}</div>`,
      takeaway: copyable("Embed code", "Copy code", embedCode(shared), copied(shared, embedCode)),
    }),
  },
  html: textForm(
    "html",
    "HTML",
    "Paste the source into a blog's HTML block. For a newsletter, an email or a document, copy it as rich text.",
  ),
  markdown: textForm(
    "markdown",
    "Markdown",
    "For Reddit's Markdown editor, GitHub, Discourse forums and notes.",
  ),
  bbcode: textForm("bbcode", "BBCode", "For forums such as phpBB, XenForo and vBulletin."),
  text: textForm("text", "Text", "For Discord, other chats, and any place that shows no table."),
};

/** @typedef {string | (() => Promise<string>)} Copied  A text, or one that is still to come. */

/** @param {Shared} shared */
const addressOf = ({ link }) => fullAddress(link);

/** @param {Shared} shared */
function embedCode({ poster, embedLink, theme, hasScript }) {
  const query = theme === "auto" ? "" : `?theme=${theme}`;
  const address = fullAddress((poster.page ?? "embed.html") + query + embedLink);
  return iframeSnippet(poster, address, hasScript ? fullAddress("size.js") : "");
}

/**
 * A tap straight after typing copies what the typing leads to.
 * @param {Shared} shared
 * @param {(shared: Shared) => string} write
 * @returns {Copied}
 */
function copied(shared, write) {
  if (!shared.isStale) return write(shared);
  return () => shared.latest().then((latest) => (latest ? write(latest) : ""));
}

/**
 * A question's answer once it has come. Null if it has none.
 * @template T
 * @param {import("../runtime/latest.js").Latest<T> | undefined} question
 */
async function settled(question) {
  await question?.settled;
  return question?.isCurrent ? question.answer : null;
}

/**
 * @param {string} link  The fragment.
 * @param {string} title
 * @param {Copied} [address]
 */
export function linkTakeaway(link, title, address = fullAddress(link)) {
  const besideIt = shareButton(title, address);
  return html`${copyable("Link", "Copy link", fullAddress(link), address, { besideIt })} ${tooLong(link)}`;
}

/**
 * @param {keyof import("../runtime/replies.js").Snippets} name
 * @param {string} label
 * @param {string} hint
 * @returns {Form}
 */
function textForm(name, label, hint) {
  /** @type {Form["show"]} */
  const show = ({ poster, link, texts, isStale, latest }) => {
    const { answer, isCurrent, error } = texts();
    const preview = outlineView(poster);
    if (error) return { preview, takeaway: failure(error, () => texts().retry()) };
    if (!answer) return { preview, takeaway: WAITING };
    const coming = async () => settled((await latest())?.texts());
    const text = isCurrent && !isStale ? answer[name] : async () => (await coming())?.[name] ?? "";
    const besideIt = name === "html" ? richTextButton(coming) : nothing;
    const action = `Copy ${name === "text" ? name : label}`;
    return {
      preview,
      takeaway: html`<div class="share-takeaway" aria-busy=${!isCurrent}>
        ${copyable(label, action, answer[name], text, { besideIt })}
        ${name === "text" ? tooLong(link) : nothing}
      </div>`,
    };
  };
  return { label, hint, themes: [], show };
}

/** @param {string} link  The fragment. */
function tooLong(link) {
  const warning = lengthWarning(link);
  return warning ? html`<p class="message warning">${warning}</p>` : nothing;
}

/** @param {Shared["poster"]} poster */
function outlineView(poster) {
  /** @param {import("./block.js").Table} table */
  const table = ({ head, rows, firstFigure }) => html`<table class="table">
    <thead><tr>${head.map((text, at) => html`<th ?data-label=${at < firstFigure}>${text}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((text, at) => html`<td ?data-label=${at < firstFigure}>${text}</td>`)}</tr>`)}</tbody>
  </table>`;
  return html`<div class="share-outline">
    <p><strong>${poster.title}</strong></p>
    ${factsOf(poster).map((fact) => (isLine(fact) ? html`<p>${fact}</p>` : table(fact)))}
    <p><u>Open in cardcore</u></p>
  </div>`;
}

/**
 * @param {string} label
 * @param {string} action
 * @param {string} shown
 * @param {Copied} text
 * @param {{besideIt?: unknown, kind?: string}} [options]
 */
function copyable(label, action, shown, text, { besideIt = nothing, kind = "primary" } = {}) {
  /** @param {Event & {target: HTMLTextAreaElement}} event */
  const selectAll = (event) => event.target.select();
  return html`<div class="row share-actions">
      <cc-copy-button label=${action} kind=${kind} .text=${text}></cc-copy-button>${besideIt}
    </div>
    <textarea class="input" readonly rows="3" aria-label=${label} .value=${shown} @focus=${selectAll}></textarea>`;
}

/**
 * The system's share sheet, where there is one.
 * @param {string} title
 * @param {Copied} address
 */
function shareButton(title, address) {
  if (!navigator.share) return nothing;
  const share = async () => {
    const url = typeof address === "string" ? address : await address();
    // Closing the sheet rejects, and the link is on show in any case.
    if (url) await navigator.share({ title, url }).catch(() => {});
  };
  return html`<button type="button" class="button" @click=${share}>${icon("share")}Send to…</button>`;
}
