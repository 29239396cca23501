/** What the Range panel publishes: a range's grid, its classes and its heat map. */
import { html, nothing } from "lit";
import { answerOf } from "../../share/publication.js";
import { gameOf } from "../../state/line.js";
import { segmented } from "../../ui/form.js";
import { seatPicker } from "../common/parts.js";
import { named } from "../common/share/grid.js";
import { narrowings } from "../common/share/seats.js";
import { boardOptions, linkTo, needEquities, spotNow } from "../common/share/study.js";
import { leavesOf } from "./class-table.js";
import classesEmbed from "./share/classes.embed.js";
import { arrivingRange, narrowedGrid, startingGrid } from "./share/grids.js";
import heatEmbed from "./share/heat.embed.js";
import rangeEmbed from "./share/range.embed.js";
import { FULL_WEIGHT } from "./weights.js";

/** @import { Settings } from "../../share/publication.js" */
/** @import { Study } from "../../state/study.js" */
/** @import { SpotPublication } from "../common/share/study.js" */

const NO_FIGURE = { equity: null, margin: null };

/** @type {SpotPublication<typeof rangeEmbed>} */
const range = {
  embed: rangeEmbed,
  label: "Range",
  missing: missingGrid,
  isOnScreen: ({ inputs }) => inputs.display.panel === "range",
  controls(study, settings, set) {
    const stages = ["Starting range", `Left on the ${study.session.streets.shown.name}`];
    const stage = Number(showsNarrowed(study, settings));
    return html`${rangePicker(study)}
      ${isNarrowed(study) ? segmented("Stage", stages, stage, (at) => set({ stage: String(at) })) : nothing}`;
  },
  gather(study, settings) {
    const seat = chosenSeat(study);
    const isNarrowed = showsNarrowed(study, settings);
    return { seat, isNarrowed, ...(isNarrowed ? narrowedGrid : startingGrid)(study, seat) };
  },
  link: ({ seat, isNarrowed }, study) => rangeLink(study, seat, isNarrowed ? ["keep"] : []),
  text: (data, { inputs }) => [
    "range.grid_text",
    { data: { ...data, looks: named(data.looks, inputs) } },
  ],
};

/** @type {SpotPublication<typeof classesEmbed>} */
const classes = {
  embed: classesEmbed,
  label: "Classes",
  missing: ({ rangeSeats, fields, session }) =>
    rangeSeats.length && fields.boards.length === 1 && session.streets.shown.size
      ? ""
      : "Classes are shown for a range, on one board with a flop.",
  isOnScreen: (study) => study.inputs.display.panel === "range" && Boolean(missingGrid(study)),
  controls: (study) => html`${rangePicker(study)}
    ${segmented("Count made hands", ["Exactly", "Or better"], Number(study.has("better")), (at) => study.toggle("better", at === 1))}`,
  gather(study, _, published) {
    needEquities(study);
    const [seat, orBetter] = [chosenSeat(study), study.has("better")];
    const { hero, keeps } = study.inputs;
    const { classes, weights, factors, size } = arrivingRange(study, seat);
    const about = study.arriving(seat);
    const view = answerOf(study.explain("explain.classes", { range_seat: seat + 1 }, { about }));
    const hasChoice = Boolean(keeps[seat][study.session.streets.shown.name]);
    /** @type {(combos: string[], factor: (combo: string) => number) => number} */
    const weigh = (combos, factor) =>
      combos.reduce((sum, combo) => sum + weights[combo] * factor(combo), 0);
    const rows = classes.flatMap((each) => {
      const found = view.classes.find(({ term }) => term === each.term);
      if (!each.combos || !found || isNewerThan(published, each.term)) return [];
      const { equities, margins } = (orBetter && found.or_better) || found.exactly;
      const members = leavesOf(classes, each, orBetter).flatMap((leaf) => leaf.members);
      const kept = weigh(members, (combo) => factors[combo]) / weigh(members, () => FULL_WEIGHT);
      return {
        ...each,
        ...(orBetter && each.or_better),
        equity: equities[hero],
        margin: margins[hero],
        // Omaha's classes do not list their hands.
        continues: hasChoice && members.length ? kept : null,
      };
    });
    return { ...view, summary: hasChoice ? [`${size}.`] : [], seat, orBetter, rows };
  },
  link({ seat, orBetter, rows }, study) {
    const hasChoice = rows.some(({ continues }) => continues !== null);
    return rangeLink(study, seat, [
      ...(orBetter ? ["better"] : []),
      ...(hasChoice ? ["keep"] : []),
    ]);
  },
  text: (data) => ["range.classes_text", { data }],
};

/** @type {SpotPublication<typeof heatEmbed>} */
const heat = {
  embed: heatEmbed,
  label: "Heat map",
  missing: missingGrid,
  isOnScreen: (study) => study.inputs.display.panel === "range" && study.has("heat"),
  controls: rangePicker,
  gather(study) {
    needEquities(study);
    const seat = chosenSeat(study);
    const { looks } = (isNarrowed(study) ? narrowedGrid : startingGrid)(study, seat);
    // The grid also values the hands that are dropped. The sentences are about those that are left.
    const request = { range_seat: seat + 1 };
    const left = answerOf(study.explain("explain.heat_map", request));
    const about = study.arriving(seat);
    const { hands } = answerOf(study.explain("explain.heat_map", request, { name: "all", about }));
    const cells = looks.map(({ name }) => hands.find(({ hand }) => hand === name) ?? NO_FIGURE);
    return { ...left, seat, isNarrowed: isNarrowed(study), looks, cells };
  },
  figures: ({ cells }) => cells,
  link: (data, study) =>
    rangeLink(
      study,
      data.seat,
      data.isNarrowed ? ["keep", "heat"] : ["heat", ...boardOptions(data)],
    ),
  text: (data, { inputs }) => [
    "range.heat_text",
    { data: { ...data, looks: named(data.looks, inputs) } },
  ],
};

/**
 * Whether a table was published before the river had that class. It is checked without that row.
 * @param {{rows: {term: string}[]} | undefined} published
 * @param {string} term
 */
function isNewerThan(published, term) {
  return term === "missed draw" && published?.rows.every((row) => row.term !== term);
}

export const publications = [range, classes, heat];

/** @type {(study: Study, seat: number, options: string[]) => string} */
const rangeLink = (study, seat, options) =>
  linkTo(spotNow(study), { panel: "range", seat, options });

/** @param {Study} study */
function missingGrid({ inputs, rangeSeats }) {
  return gameOf(inputs).hasGrid && rangeSeats.length ? "" : "Give a seat a range to see its grid.";
}

/** The seat whose range is open, unless its cards are known. @param {Study} study */
function chosenSeat({ rangeSeat, rangeSeats }) {
  return rangeSeats.includes(rangeSeat) ? rangeSeat : rangeSeats[0];
}

/** @param {Study} study */
function rangePicker(study) {
  const { session, names, rangeSeats } = study;
  if (rangeSeats.length < 2) return nothing;
  return seatPicker(
    "Whose range",
    rangeSeats.map((seat) => names[seat]),
    rangeSeats.indexOf(chosenSeat(study)),
    (at) => session.setDisplay({ seat: rangeSeats[at] }),
  );
}

/** @param {Study} study */
function isNarrowed(study) {
  return narrowings(study.session.canonicalInputs)[chosenSeat(study)].length > 0;
}

/**
 * @param {Study} study
 * @param {Settings} settings
 */
function showsNarrowed(study, { stage }) {
  const startsSo = study.inputs.display.panel !== "range" || study.has("keep");
  return isNarrowed(study) && (stage ? stage === "1" : startsSo);
}
