/** The Range panel: one seat's range, to build or to narrow, beside its classes. */
import "./panel.css";
import "../../ui/grid/hand-grid.js";
import { html, nothing } from "lit";
import { gameOf } from "../../state/line.js";
import { checkbox, segmented } from "../../ui/form.js";
import { heatFigure } from "../../ui/grid/heat.js";
import { seatColour } from "../../ui/seat-colour.js";
import { section, summary, viewOf } from "../common/parts.js";
import { classesPart, pointedCombos } from "./classes.js";
import { keptSheet } from "./continuing.js";
import { curveChart } from "./curves.js";
import { heatKey, heatLooks, heatTable } from "./heat-map.js";
import { litLooks } from "./looks.js";
import { omahaSides } from "./omaha.js";
import { PanelState } from "./panel-state.js";
import { percentSlider } from "./slider.js";
import { startingSheet } from "./starting.js";
import { suitPicker } from "./suits.js";

/** @import { Grid, HeatMap } from "../../runtime/replies.js" */
/** @import { Canvas } from "./brush.js" */
/** @import { CellLook } from "../../ui/grid/hand-grid.js" */
/** @import { Study } from "../../state/study.js" */

/**
 * What the grid shows and paints: a starting range, or what continues on a street.
 * @typedef {object} Sheet
 * @property {Canvas} canvas
 * @property {(grid: Grid) => CellLook[]} looks
 * @property {ReadonlySet<string>} blocked  Combos.
 * @property {boolean} canPaint
 * @property {boolean} isBusy
 * @property {unknown} size  In words.
 * @property {unknown} veil  What covers the grid, if anything.
 * @property {() => void} clear
 * @property {unknown} tools
 */

/**
 * The parts of the panel that differ between a game with a grid and one without.
 * @typedef {object} Sides
 * @property {boolean} isBusy
 * @property {unknown} size  In words.
 * @property {unknown} control  Beside that.
 * @property {unknown} picture
 * @property {unknown} tools
 * @property {unknown} [below]
 */

/** @param {Study} study */
export function panel(study) {
  const { session, inputs } = study;
  const { hasGrid, boards } = gameOf(inputs);
  const seat = study.rangeSeat;
  // The layout follows the board alone: a first stroke makes a range, and must not move the grid.
  const meetsBoard = session.streets.shown.size > 0;
  const canNarrow = meetsBoard && boards === 1;
  const narrows = canNarrow && study.has("keep") && study.rangeSeats.includes(seat);
  const sides = (hasGrid ? gridSides : omahaSides)(study, seat, narrows);
  // Painting can change which seat has the likeliest range, and must not move the reader there.
  const stay = () => session.inputs.display.seat === null && session.setDisplay({ seat });
  return html`<div class="range-editor" aria-busy=${sides.isBusy} ?data-classes=${canNarrow} ?data-narrows=${narrows}
    ${seatColour(seat)} @focusin=${stay} @pointerdown=${stay}>
    ${bar(study, seat, canNarrow, narrows)}
    ${canNarrow ? classesPart(study, seat) : nothing}
    <div class="range-canvas">
      <div class="range-summary numeric"><p>${sides.size}</p>${sides.control}</div>
      ${sides.picture}
    </div>
    <div class="range-tools stack">${sides.tools}
      ${meetsBoard && !canNarrow ? html`<p class="small muted">With two boards a hand has a class on each, so a range is not sorted or narrowed by class.</p>` : nothing}
    </div>
    ${sides.below}
  </div>`;
}

/**
 * @param {Study} study
 * @param {number} seat
 * @param {boolean} narrows
 * @returns {Sides}
 */
function gridSides(study, seat, narrows) {
  const { session, grid } = study;
  const sheet = narrows ? keptSheet(study, seat) : startingSheet(study, seat);
  const heat = study.has("heat") && study.rangeSeats.includes(seat) ? askHeat(study, seat) : null;
  const map = heat && session.calculation.phase !== "incomplete" ? viewOf(heat.map) : null;
  const own = map?.seat === seat + 1 ? map : null;
  return {
    ...sheet,
    control: checkbox("Heat map", study.has("heat"), (on) => study.toggle("heat", on)),
    picture: grid ? canvas(study, grid, sheet, own, heat?.map.isCurrent) : placeholder(),
    below: heat ? heatDetails(study, heat) : nothing,
  };
}

/**
 * Whose range, and which stage of it.
 * @param {Study} study
 * @param {number} seat
 * @param {boolean} canNarrow
 * @param {boolean} narrows
 */
function bar(study, seat, canNarrow, narrows) {
  const { session, names } = study;
  const seats = names.map(
    (name, at) => html`<span class="seat-label" ${seatColour(at)}>${name}</span>`,
  );
  const stages = ["Starting range", `Narrow on the ${session.streets.shown.name}`];
  /** @param {number} at */
  const chooseStage = (at) => {
    PanelState.of(session).stopPointing();
    study.toggle("keep", at === 1);
  };
  return html`<div class="range-bar">
    ${segmented("Whose range", seats, seat, (at) => session.setDisplay({ seat: at }))}
    ${canNarrow ? segmented(gameOf(study.inputs).hasGrid ? "The grid paints" : "Stage", stages, Number(narrows), chooseStage) : nothing}
  </div>`;
}

function placeholder() {
  return html`<div class="range-placeholder muted"><p>The grid appears once the calculator has loaded.</p></div>`;
}

/**
 * @param {Study} study
 * @param {Grid} grid
 * @param {Sheet} sheet
 * @param {HeatMap | null} heat
 * @param {boolean} [isHeatCurrent]
 */
function canvas(study, grid, sheet, heat, isHeatCurrent) {
  const panelState = PanelState.of(study.session);
  const { brush } = panelState;
  const { cells } = grid;
  const current =
    panelState.current !== null && panelState.current < cells.length ? panelState.current : 0;
  const plain = sheet.looks(grid);
  const coloured = heat ? heatLooks(plain, heat) : plain;
  const pointed = pointedCombos(study, study.rangeSeat);
  const equities = new Map(
    heat?.hands.flatMap(({ combos }) => combos.map(({ hand, equity }) => [hand, equity])),
  );
  const combos = cells[current].combos.map((combo) => {
    const equity = equities.get(combo) ?? null;
    const weight = sheet.canPaint ? sheet.canvas.weightOf(combo) : undefined;
    return {
      combo,
      weight,
      isBlocked: sheet.blocked.has(combo),
      figure: equity === null ? "" : `${heatFigure(equity)}%`,
    };
  });
  /** @param {CustomEvent<{index: number}>} event */
  const pick = ({ detail }) => panelState.set({ current: detail.index });
  /** @param {CustomEvent<{indices: number[], starts: boolean}>} event */
  const stroke = ({ detail: { indices, starts } }) =>
    brush.stroke(
      sheet.canvas,
      indices.map((index) => cells[index].combos),
      starts,
    );
  /** @param {string} combo */
  const toggle = (combo) => brush.stroke(sheet.canvas, [[combo]]);
  /** @param {number} percent */
  const weigh = (percent) => {
    brush.weight = Math.round(100 * percent);
    study.session.redraw();
  };
  return html`<div class="range-sheet" ?data-stale=${heat && !isHeatCurrent}>
      <cc-hand-grid label="Starting hands" ?inert=${!sheet.canPaint} .current=${current}
        .cells=${pointed ? litLooks(coloured, cells, pointed) : coloured}
        .paintable=${!panelState.picksSuits} @cell-pick=${pick} @cell-stroke=${stroke}></cc-hand-grid>
      ${sheet.veil}
    </div>
    ${heat ? heatKey(heat, study.names[heat.seat - 1]) : nothing}
    <div class="row spread">
      ${segmented("A tap on the grid", ["Paint", "Pick suits"], Number(panelState.picksSuits), (at) => panelState.set({ picksSuits: at === 1 }))}
      ${percentSlider({ label: "Weight", value: brush.weight / 100, min: 0.01, step: 5, onInput: weigh })}
      <button type="button" class="button small" aria-label="Empty the grid" @click=${sheet.clear}>Empty</button>
    </div>
    ${panelState.current === null ? nothing : suitPicker(cells[current].name, coloured[current].description, combos, toggle)}`;
}

/**
 * @param {Study} study
 * @param {number} seat
 */
function askHeat(study, seat) {
  const [fields, about] = [{ range_seat: seat + 1 }, study.arriving(seat)];
  const map = study.explain("explain.heat_map", fields, { about });
  return { map, curves: study.explain("explain.curves", fields, { after: map }) };
}

/**
 * @param {Study} study
 * @param {ReturnType<typeof askHeat>} heat
 */
function heatDetails(study, { map, curves }) {
  if (!study.headline && !study.session.calculation.isUrgent) return nothing;
  return html`<div class="range-heat explain-columns">
    ${section(map, (view) => [summary(view), heatTable(view)], "Equity of each hand")}
    ${section(curves, (view) => curveChart(view, study.names), "Equity distribution")}
  </div>`;
}
