/** The embed of a table's chart: one decision, or both of two players. */
import { check, flag, list, number, record, share, text, VIEW, whole } from "../../share/codec.js";
import { MAX_TITLE, oneLine } from "../../share/text.js";
import { amount } from "../../ui/amount.js";
import { HANDS } from "./hands.js";
import { postBody } from "./post.js";

/** @type {import("../../share/codec.js").Codec<number>} With only the digits that are shown. */
export const gain = { ...number, write: (value) => Number(amount(value).replaceAll(",", "")) };

const decision = record({
  name: text(60),
  share,
  range: text(2000),
  is_locked: flag,
  is_forced: flag,
  strategy: list(share, HANDS.length),
  gains: list(gain, HANDS.length),
});
const codec = record({
  description: text(800),
  summary: VIEW.summary,
  unit: text(8),
  is_money: flag,
  hand: whole(HANDS.length - 1),
  decisions: list(decision, 2),
});

/** @typedef {import("../../share/codec.js").Decoded<typeof codec>} Data */

/** @type {import("../../share/publication.js").Embed<Data, string>} */
export default {
  id: "pushchart",
  codec,
  read({ view, fields }, { decisions }) {
    const lists = decisions.flatMap(({ strategy, gains }) => [strategy, gains]);
    check(view === "pushfold" && lists.every(({ length }) => length === HANDS.length));
    return oneLine(fields.t ?? "", MAX_TITLE);
  },
  draw: (data, title) => ({
    title: title || "Push or fold",
    caption: data.description,
    body: postBody(data.decisions, data),
  }),
};
