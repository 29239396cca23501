/** The flop report's summary: its sentences, its picture and its textures, for one figure. */

import {
  chosenMeasure,
  flopChoices,
  flopQuestion,
  withMeasure,
} from "../../features/flops/choices.js";
import { hasFlops } from "../../features/flops/index.js";
import { cellWords, flopMap, flopScale, MEASURES } from "../../features/flops/map.js";
import { flopTextures, measuresOf } from "../../features/flops/tables.js";
import { gameOf } from "../../state/line.js";
import { capitalised } from "../../ui/format.js";
import { answerOf, headingBlock, linesBlock, NotReady, nameOf } from "../block.js";
import { check, list, oneOf, record, share, text, VIEW, whole } from "../codec.js";
import { listLines, textHeight } from "../text.js";
import { spotBlocks } from "./equities.js";
import { MAX_CELLS, WIDEST } from "./grid.js";

/** @import { Average } from "../../runtime/replies.js" */
/** @import { Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

/** Some flops, with each seat's average of the figure. It has none where there is no such flop. */
const group = record({ name: text(20), chance: share, shares: list(share, 2) });
const codec = record({
  summary: VIEW.summary,
  seats: list(whole(9), 2),
  seat: whole(1),
  measure: oneOf("equities", "two_pair", "top_pair", "draws"),
  cells: list(group, MAX_CELLS),
  facets: list(record({ title: text(40), terms: list(group, 13) }), 8),
});

/** @type {Kind<Decoded<typeof codec>>} */
export const flops = {
  id: "flops",
  label: "Flops",
  applies: (study) => hasFlops(study) || study.inputs.display.panel === "flops",
  isOnScreen: ({ inputs }) => inputs.display.panel === "flops",
  gather(study) {
    const { seats, fields, seat, names } = flopQuestion(study);
    if (!seats.length) throw new NotReady("Give a seat a hand or a range first.");
    const overview = answerOf(study.ask("flops", "flops.overview", { ...fields, names }));
    if (overview.list_problem) throw new NotReady(overview.list_problem.message);
    if (!overview.kinds) throw new NotReady("No flop passes the report's filters.");
    const measure = chosenMeasure(study, measuresOf(overview.cells[0]));
    /** @param {Average} each */
    const grouped = (each) => ({ ...each, shares: each.count ? each[measure] : [] });
    const facets = overview.facets.map(({ title, terms }) => ({
      title,
      terms: terms.map(grouped),
    }));
    return { ...overview, seats, seat, measure, cells: overview.cells.map(grouped), facets };
  },
  codec,
  opens: ({ measure }, inputs) => ({ panel: "flops", options: withMeasure(inputs, measure) }),
  blocks({ summary, seats, seat, measure, ...data }, { inputs }) {
    const names = seats.map((at) => nameOf(inputs, at));
    check(seat in names && data.cells.every(({ shares }) => shares.length === names.length));
    /** @param {Decoded<typeof group>} each @returns {Average} */
    const average = ({ name, chance, shares }) => ({
      ...{
        name,
        chance,
        count: shares.length,
        equities: [],
        two_pair: [],
        top_pair: [],
        draws: [],
      },
      [measure]: shares,
    });
    const cells = data.cells.map(average);
    const facets = data.facets.map(({ title, terms }) => ({ title, terms: terms.map(average) }));
    const side = { measure, seat, names };
    const { long } = flopScale(cells, side);
    const [label, rival] = [MEASURES[measure], names[1 - seat]];
    const subject =
      rival && measure !== "equities"
        ? `${label}: the lead of ${names[seat]} over ${rival}, in points`
        : `${label} of ${names[seat]}`;
    const { only, list } = flopChoices(inputs);
    const filters = [...(list.trim() ? ["a list of flops"] : []), ...only.map(cellWords)];
    const players = seats.map((at) => inputs.players[at]);
    const start = { players, names, keeps: seats.map(() => ({})), board: "", street: "" };
    const picture = {
      view: flopMap({ cells }, gameOf(inputs).ranks, side),
      facts: listLines(
        cells.map((cell) => [`${cell.name[0]}-high`, `${cellWords(cell.name)} ${long(cell)}`]),
      ),
      caption: [filters.length ? `Only ${filters.join(", ")}` : ""],
      height: (/** @type {number} */ width) =>
        Math.min(width, WIDEST) +
        44 +
        textHeight(`${subject} 100%_________100%`, Math.min(width, WIDEST), 12),
    };
    const textures = {
      view: flopTextures({ cells, facets }, side),
      facts: listLines(
        facets.flatMap(({ title, terms }) =>
          terms
            .filter(({ count }) => count)
            .map(
              (term) =>
                /** @type {[string, string]} */ ([
                  title,
                  `${capitalised(term.name)} ${long(term)}`,
                ]),
            ),
        ),
      ),
      height: (/** @type {number} */ width) =>
        facets.reduce(
          (sum, { terms }) => sum + 24 + 38 * Math.ceil((48 * terms.length) / (width - 44)),
          0,
        ),
    };
    return [
      ...spotBlocks({ inputs: { ...inputs, ...start }, figures: null }).map((block) => ({
        ...block,
        method: "exact, on every flop",
      })),
      linesBlock(summary),
      headingBlock(subject),
      picture,
      textures,
    ];
  },
};
