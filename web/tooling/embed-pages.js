/** Gives each `NAME.embed.js` the page `NAME.html`, unless embed.html draws it. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";

const FOLDER = "src/app/embed";
const SUFFIX = ".embed.js";
const NAMESPACE = "embed-page";

/** The entry point of each page, by its name. */
export function embedEntries() {
  const released = readFileSync(`${FOLDER}/main.js`, "utf8");
  const others = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(SUFFIX) && !released.includes(`/${basename(path)}"`))
    .map((path) => [basename(path, SUFFIX), `${NAMESPACE}:${path.replaceAll("\\", "/")}`]);
  return { embed: `${FOLDER}/main.js`, ...Object.fromEntries(others) };
}

/** @type {import("esbuild").Plugin} Writes the script of each such page. */
export const embedPages = {
  name: NAMESPACE,
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^${NAMESPACE}:`) }, ({ path }) => ({
      path: path.slice(NAMESPACE.length + 1),
      namespace: NAMESPACE,
    }));
    onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
      contents: `import "./embed.css"; import { showEmbed } from "./embed.js";
        import embed from "../../${path}"; showEmbed([embed]);`,
      resolveDir: resolve(FOLDER),
    }));
  },
};
