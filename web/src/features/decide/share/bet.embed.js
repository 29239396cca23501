/** The embed of a verdict on a bet. */
import { flag, maybe, number, oneOf, record, text, VIEW } from "../../../share/codec.js";
import { readSpot } from "../../common/share/spot.js";
import { betGrounds } from "../bet.js";
import { verdictPost } from "./verdict.js";

const perhaps = maybe(number);
const worth = record({
  unit: text(12),
  value: number,
  margin: number,
  alternative: number,
  break_even: perhaps,
  folds_needed: perhaps,
});
const codec = record({
  ...VIEW,
  decision: text(20),
  is_all_in: flag,
  alternative: oneOf("check", "fold"),
  folds: number,
  equity: perhaps,
  margin: perhaps,
  risk_premium: perhaps,
  chips: worth,
  money: maybe(worth),
});

/** @typedef {import("../../../share/codec.js").Decoded<typeof codec>} Data */

/** @type {import("../../common/share/spot.js").SpotEmbed<Data>} */
export default {
  id: "bet",
  page: "embed.html",
  codec,
  read: readSpot,
  draw(data, spot) {
    const { size, continues } = spot.inputs;
    return verdictPost(data, betGrounds(data), spot, { Bet: size, "Called by": continues });
  },
};
