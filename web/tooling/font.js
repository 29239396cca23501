/** Cuts the files that `src/ui/styles/font.css` names from Inter. */
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

export const FONT_PACKAGE = "@fontsource-variable/inter";

/**
 * @param {number} first
 * @param {number} last
 */
const span = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** @type {Record<string, string>} Superscripts are left out, since the package has only three. */
const CHARACTERS = {
  "inter-basic.woff2": `${span(0x20, 0x7e)}\u00a0×÷±·…–—−‘’“”`,
  "inter-accents.woff2": `${span(0xc0, 0xff)}£€`,
};

/** @type {import("esbuild").Plugin} */
export const cutFont = {
  name: "cut-font",
  setup(build) {
    build.onResolve({ filter: /^inter-\w+\.woff2$/ }, ({ path }) => ({ path, namespace: "font" }));
    build.onLoad({ filter: /./, namespace: "font" }, async ({ path }) => {
      const whole = readFileSync(
        `node_modules/${FONT_PACKAGE}/files/inter-latin-wght-normal.woff2`,
      );
      const contents = await subsetFont(whole, CHARACTERS[path], {
        targetFormat: "woff2",
        keepFeatures: ["kern", "tnum"],
        variationAxes: { wght: { min: 400, max: 700, default: 400 } },
      });
      return { contents, loader: "file" };
    });
  },
};
