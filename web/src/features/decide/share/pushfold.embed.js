/** The embed of the heads-up push-or-fold chart, which depends on no seat's cards. */
import "./post.css";
import { blankInputs } from "../../../link/equity.js";
import { list, number, record, share, text, VIEW } from "../../../share/codec.js";
import { heading } from "../../../share/post.js";
import { widget } from "../../../share/widget.js";
import { amount } from "../../../ui/amount.js";
import { MAX_CELLS, named } from "../../common/share/grid.js";
import { readSpot, titleOf } from "../../common/share/spot.js";
import { pushFoldGrids } from "../push-fold-chart.js";

/** @import { Codec } from "../../../share/codec.js" */

/** @type {Codec<number>} With only the digits that are shown. */
const gain = { ...number, write: (value) => Number(amount(value)) };
const codec = record({
  summary: VIEW.summary,
  push: text(2000),
  call: text(2000),
  push_share: share,
  call_share: share,
  hands: list(record({ push: share, push_gain: gain, call: share, call_gain: gain }), MAX_CELLS),
});

/** @typedef {import("../../../share/codec.js").Decoded<typeof codec>} Data */

/** @type {import("../../common/share/spot.js").SpotEmbed<Data>} */
export default {
  id: "pushfold",
  page: "embed.html",
  codec,
  read: readSpot,
  draw(data, { inputs }) {
    const hands = named(data.hands, blankInputs()).map((each) => ({ ...each, hand: each.name }));
    const grids = widget("push-fold-chart", [{ current: 0 }], ({ current }, set) =>
      pushFoldGrids({ ...data, hands }, { current, onPick: (current) => set({ current }) }),
    );
    const body = [heading(data.summary[0] ?? ""), grids];
    return { ...titleOf(inputs, [], "Heads-up push or fold"), body };
  },
};
