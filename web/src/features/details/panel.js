/** The Details panel: the hands now, how they end, and how it was all counted. */
import { html } from "lit";
import { fold } from "../../ui/form.js";
import { section } from "../common/parts.js";
import { boardPicker, noResult } from "../common/pickers.js";
import { account } from "./account.js";
import { endingsTables } from "./endings.js";
import { madeHands } from "./hands.js";

/** @param {import("../../state/study.js").Study} study */
export function panel(study) {
  const obstacle = noResult(study);
  if (obstacle) return obstacle;
  const { names } = study;
  const hasKnownHand = study.rangeSeats.length < names.length;
  const hands = study.explain("explain.hands");
  const endings = study.explain("explain.endings", {}, { after: hands });
  const counted = study.explain("explain.counted");
  return html`<div class="explain-stack">
    ${boardPicker(study)}
    ${hasKnownHand ? section(hands, (view) => madeHands(view, names), "The hands now") : ""}
    ${section(endings, (view) => endingsTables(view, names), "How it ends")}
    ${fold(
      "How this was counted",
      section(counted, (view) => account(view, names)),
      {
        open: study.has("method"),
        onToggle: (open) => study.toggle("method", open),
      },
    )}
  </div>`;
}
