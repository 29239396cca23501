/** The Help pages: one for each Markdown file of the manual, and their contents. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

/** In the order of reading. A page in neither list follows the users' pages. */
const FOR_USERS = [
  "using",
  "notation",
  "classes",
  "omaha",
  "explain",
  "flops",
  "chips",
  "push-fold",
  "solver",
  "practice",
  "histories",
  "saved",
  "embedding",
  "fairness",
  "odds",
  "method",
  "changelog",
];
const FOR_DEVELOPERS = [
  "library",
  "analysis",
  "links",
  "sampler",
  "performance",
  "hosting",
  "architecture",
  "engine",
];
/** Code of up to so many characters stays on one line, so that a flag keeps its dashes. */
const SHORT_CODE = 14;
/** About as many as a line of a table holds at 320 px. */
const PHONE_CHARACTERS = 35;

/**
 * @typedef {object} Page
 * @property {string} path  From the site's root.
 * @property {string} title  As HTML.
 * @property {string} body
 *
 * @typedef {Page & {group: string, sections: {id: string, text: string}[], images: string[]}} Chapter
 */

/** @param {string} name */
const pathOf = (name) => `help/${name}.html`;

/**
 * The folder's pages, in the order of reading.
 * @param {string} folder
 * @returns {Chapter[]}
 */
export function readManual(folder) {
  const found = readdirSync(folder)
    .filter((file) => file.endsWith(".md"))
    .map((file) => basename(file, ".md"))
    .sort();
  const others = found.filter((name) => !FOR_DEVELOPERS.includes(name));
  const names = [...new Set([...FOR_USERS, ...others, ...FOR_DEVELOPERS])].filter((name) =>
    found.includes(name),
  );
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, `${name}.md`), "utf8");
  const titles = new Map(names.map((name) => [name, titleOf(read(name)) ?? name]));
  return [...titles].map(([name, title]) => ({
    path: pathOf(name),
    title,
    group: FOR_DEVELOPERS.includes(name) ? "For developers" : "Using cardcore",
    ...render(read(name), titles),
  }));
}

/** @param {string} markdown */
function titleOf(markdown) {
  const heading = /^# (.+)/m.exec(markdown)?.[1];
  return heading && new Marked().parseInline(heading, { async: false });
}

/**
 * @param {string} markdown
 * @param {Map<string, string>} titles  Of every page, by name.
 */
function render(markdown, titles) {
  /** @type {string[]} */
  const images = [];
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === "image") images.push(token.href);
    },
    renderer: {
      link({ href, text, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (/^https?:/.test(href))
          return `<a href="${encodeURI(href)}" target="_blank">${words}</a>`;
        if (href.startsWith("#")) return `<a href="${href}">${words}</a>`;
        const [, name = "", anchor = ""] = /^(.*)\.md(#.*)?$/.exec(href) ?? [];
        // The site does not hold the rest of the repository.
        if (!titles.has(name)) return words;
        const shown = text === `${name}.md` ? titles.get(name) : words;
        return `<a href="${name}.html${anchor}">${shown}</a>`;
      },
      codespan(token) {
        const html = Renderer.prototype.codespan.call(this, token);
        return token.text.length > SHORT_CODE
          ? html
          : html.replace("<code>", '<code class="short">');
      },
      // What may scroll sideways must take the focus, for those without a pointer.
      table(token) {
        const table = Renderer.prototype.table.call(this, token);
        if (fitsPhone(token)) return `<div class="wide" tabindex="0">${table}</div>`;
        const headings = token.header.map(({ tokens }) => this.parser.parseInline(tokens));
        return `<div class="wide stacked" tabindex="0">${withLabels(table, headings)}</div>`;
      },
      code(token) {
        return Renderer.prototype.code.call(this, token).replace("<pre>", '<pre tabindex="0">');
      },
    },
  });
  const body = marked.parse(markdown, { async: false });
  return { body, images, sections: getHeadingList().filter(({ level }) => level === 2) };
}

/**
 * Whether its columns can stand side by side on a phone, each as wide as its longest word.
 * @param {import("marked").Tokens.Table} table
 */
function fitsPhone({ header, rows }) {
  const widths = header.map((_, column) => {
    const cells = [header, ...rows].map((row) => row[column].text.replace(/\]\(.*?\)/g, ""));
    const words = cells.flatMap((text) => text.match(/`[^`]*`\S*|\S+/g) ?? []);
    // A column of sentences is hard to read unless it has several words to a line.
    const least = cells.some((text) => text.length > 40) ? 15 : 0;
    return Math.max(least, ...words.map(({ length }) => length)) + 2;
  });
  return widths.reduce((sum, width) => sum + width) <= PHONE_CHARACTERS;
}

/**
 * Gives each cell a copy of its column's heading, which shows where a row is stacked.
 * @param {string} table
 * @param {string[]} headings
 */
function withLabels(table, headings) {
  let cell = 0;
  return table.replace(/(<td[^>]*>)(.*?)<\/td>/g, (_, tag, text) => {
    const label = `<span class="cell-label">${headings[cell++ % headings.length]}</span>`;
    return `${tag}${text && `${label}<span>${text}</span>`}</td>`;
  });
}

/**
 * @param {Chapter[]} chapters
 * @param {(chapter: Chapter) => string} item
 * @returns {[group: string, items: string][]}
 */
function inGroups(chapters, item) {
  return [...new Set(chapters.map(({ group }) => group))].map((name) => {
    const items = chapters.filter(({ group }) => group === name).map(item);
    return [name, items.map((html) => `<li>${html}</li>`).join("\n")];
  });
}

/**
 * @param {Chapter} chapter
 * @param {string} root  The way from the page to the site's root.
 */
function sectionLinks({ path, sections }, root) {
  const links = sections.map(
    ({ id, text }) => `<li><a href="${root}${path}#${id}">${text}</a></li>`,
  );
  return links.length ? `<ul>${links.join("")}</ul>` : "";
}

/**
 * @param {Chapter[]} chapters
 * @returns {Page}
 */
export function contentsPage(chapters) {
  const groups = inGroups(
    chapters,
    (chapter) =>
      `<h3><a href="../${chapter.path}">${chapter.title}</a></h3>${sectionLinks(chapter, "../")}`,
  ).map(([name, items]) => `<h2>${name}</h2>\n<ul class="contents">${items}</ul>`);
  return { path: pathOf("index"), title: "Help", body: `<h1>Help</h1>\n${groups.join("\n")}` };
}

/**
 * Links to every page, and to the sections of the current one.
 * @param {Chapter[]} chapters
 * @param {Page} current
 * @param {string} root
 */
export function navigation(chapters, current, root) {
  return inGroups(chapters, (chapter) => {
    const link = `href="${root}${chapter.path}">${chapter.title}</a>`;
    return chapter === current
      ? `<a aria-current="page" ${link}${sectionLinks(chapter, root)}`
      : `<a ${link}`;
  })
    .map(([name, items]) => `<p class="label">${name}</p>\n<ul>${items}</ul>`)
    .join("\n");
}
