/** A range by made hand and draw, with how much of each continues. */
import { html } from "lit";
import { figure } from "../../features/common/parts.js";
import { classTable, leavesOf } from "../../features/range/class-table.js";
import { FULL_WEIGHT } from "../../features/range/weights.js";
import { segmented } from "../../ui/form.js";
import { comboCount, percent } from "../../ui/format.js";
import { answerOf, headingBlock, nameOf, needHeadline, sentencesBlock } from "../block.js";
import { flag, list, maybe, number, oneOf, record, share, text, VIEW, whole } from "../codec.js";
import { textHeight } from "../text.js";
import { spotBlocks } from "./equities.js";
import { arrivingRange, chosenSeat, hasRangeGrid, rangePicker } from "./range.js";

/** @import { Kind } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const row = record({
  term: text(60),
  title: text(60),
  kind: oneOf("made", "draw", "low"),
  parent: maybe(text(60)),
  combos: number,
  share,
  equity: maybe(share),
  margin: maybe(share),
  continues: maybe(share),
});
const codec = record({ ...VIEW, seat: whole(9), orBetter: flag, rows: list(row, 80) });

/** @type {Kind<Decoded<typeof codec>>} */
export const classes = {
  id: "classes",
  label: "Classes",
  applies: (study) =>
    study.rangeSeats.length > 0 &&
    study.fields.boards.length === 1 &&
    study.session.streets.shown.size > 0,
  isOnScreen: (study) => study.inputs.display.panel === "range" && !hasRangeGrid(study),
  controls: (study) => html`${rangePicker(study)}
    ${segmented("Count made hands", ["Exactly", "Or better"], Number(study.has("better")), (at) => study.toggle("better", at === 1))}`,
  gather(study) {
    needHeadline(study);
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
      if (!each.combos || !found) return [];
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
  codec,
  opens: ({ seat, orBetter, rows }) => ({
    panel: "range",
    seat,
    options: [...(orBetter ? ["better"] : []), ...(hasChoice(rows) ? ["keep"] : [])],
  }),
  blocks(data, spot) {
    const { seat, orBetter, rows } = data;
    const [name, hero] = [seat, spot.inputs.hero].map((each) => nameOf(spot.inputs, each));
    const column = {
      seat,
      name,
      rows: rows.map((each) => ({ ...each, members: [], or_better: null })),
      equities: new Map(rows.map((each) => [each.term, each])),
      isStale: false,
    };
    const ticked = new Map(
      rows.flatMap(({ term, continues }) => (continues ? [[term, 100 * continues]] : [])),
    );
    const widest = Math.max(4, ...rows.map(({ combos }) => comboCount(combos).length));
    const table = {
      head: [orBetter ? "This or better" : "Hand", "Combos", "Share", "Equity"].concat(
        hasChoice(rows) ? "Continues" : [],
      ),
      rows: rows.map((each) =>
        [
          each.title,
          comboCount(each.combos),
          percent(each.share, 1),
          figure(each.equity, each.margin),
        ].concat(each.continues === null ? [] : percent(each.continues, 0)),
      ),
      firstFigure: 1,
    };
    return [
      ...spotBlocks(spot),
      headingBlock(`What ${name} holds, and the equity of ${hero}`),
      {
        view: classTable({
          columns: [column],
          orBetter,
          ticked,
          pointed: "",
          showsEmptyTicks: false,
        }),
        facts: [table],
        height: (width) =>
          rows.reduce((sum, { title, continues }) => {
            const room = width - 150 - 8 * widest - (continues ? 44 : 0);
            return sum + Math.max(21, textHeight(title, room, 13, { leading: 1.15 }));
          }, 22),
      },
      sentencesBlock(data),
    ];
  },
};

/** @param {{continues: number | null}[]} rows */
const hasChoice = (rows) => rows.some(({ continues }) => continues !== null);
