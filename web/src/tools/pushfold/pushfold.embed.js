/** The embed of the heads-up chart, as it was released on an equity link. Nothing writes it now. */
import { check, list, record, share, text, VIEW } from "../../share/codec.js";
import { heading } from "../../share/post.js";
import { MAX_TITLE, oneLine } from "../../share/text.js";
import { HANDS } from "./hands.js";
import { postBody } from "./post.js";
import { gain } from "./pushchart.embed.js";

const NAME = "Heads-up push or fold";

const codec = record({
  summary: VIEW.summary,
  push: text(2000),
  call: text(2000),
  push_share: share,
  call_share: share,
  hands: list(record({ push: share, push_gain: gain, call: share, call_gain: gain }), HANDS.length),
});

/** @typedef {import("../../share/codec.js").Decoded<typeof codec>} Data */

/** @type {import("../../share/publication.js").Embed<Data, string>} */
export default {
  id: "pushfold",
  page: "embed.html",
  codec,
  read({ view, fields }, { hands }) {
    check(view === "equity" && hands.length === HANDS.length);
    return oneLine(fields.t ?? "", MAX_TITLE);
  },
  draw(data, title) {
    /** @type {(name: string, side: "push" | "call") => import("./chart.js").Drawn} */
    const decision = (name, side) => ({
      name,
      share: data[`${side}_share`],
      strategy: data.hands.map((hand) => hand[side]),
      gains: data.hands.map((hand) => hand[`${side}_gain`]),
      is_locked: false,
      is_forced: false,
    });
    const [finding = "", ...summary] = data.summary;
    const decisions = [decision("SB", "push"), decision("BB vs SB", "call")];
    const body = postBody(decisions, { unit: "bb", is_money: false, hand: 0, summary });
    return { title: title || NAME, caption: title && NAME, body: [heading(finding), body] };
  },
};
