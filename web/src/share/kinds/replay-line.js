/** The replay of a spot, a street at a time. */
import { html } from "lit";
import { equityLink } from "../../link/equity.js";
import { dealtSize, fieldsOf } from "../../state/fields.js";
import { streetsOf } from "../../state/line.js";
import { segmented } from "../../ui/form.js";
import { capitalised } from "../../ui/format.js";
import { check } from "../codec.js";
import { widget } from "../widget.js";
import { boardBlock, spotBlocks } from "./equities.js";
import { rangesHeight, rangesView } from "./replay-stop.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Place, Stop } from "./replay-stop.js" */

/**
 * The spot on each street that its board has reached.
 * @param {Inputs} inputs
 */
export function streetSpots(inputs) {
  const { reached } = streetsOf(inputs, dealtSize(fieldsOf(inputs, null).boards));
  return reached.map(({ name }, at) => ({
    label: capitalised(name),
    inputs: { ...inputs, street: at < reached.length - 1 ? name : "" },
  }));
}

/**
 * @param {Stop[]} stops
 * @param {Inputs} inputs
 * @returns {import("./replay.js").Replayed}
 */
export function lineReplay(stops, inputs) {
  const streets = streetSpots(inputs);
  check(stops.length === streets.length);
  const places = streets.map((street, at) => ({ ...street, ...stops[at] }));
  /** @param {Place} place */
  const blocksAt = (place) => [boardBlock(place.inputs, { isBrief: false }), spotBlocks(place)[1]];
  const labels = places.map(({ label }) => label);
  const view = widget("replay line", { at: 0, whose: "" }, ({ at: wanted, whose }, set) => {
    const at = Math.min(wanted, places.length - 1);
    const [board, seats] = blocksAt(places[at]);
    /** @param {number} to */
    const go = (to) => set({ at: to }, equityLink(places[to].inputs, places[to].figures));
    return html`${segmented("Street", labels, at, go)} ${board.view}
      <div class="replay-seats" aria-live="polite">${seats.view}</div>
      ${rangesView(places[at], whose, (name) => set({ whose: name }))}`;
  });
  /** @type {(place: Place, width: number) => number} */
  const heightAt = (place, width) =>
    blocksAt(place).reduce((sum, block) => sum + 6 + block.height(width), 40) +
    rangesHeight([place], width);
  return {
    view,
    height: (width) => Math.max(...places.map((place) => heightAt(place, width))),
    places,
    story: [],
  };
}
