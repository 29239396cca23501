/** What can be done with a decision's range: lock it, type it, copy it, or give it to the calculator. */
import "../../ui/copy.js";
import { html, nothing } from "lit";
import { writeLink } from "../../link/envelope.js";
import { singleTap } from "../../ui/single-tap.js";
import { textBox } from "../../ui/text-box.js";
import { decisionName, seatsIn } from "./table.js";

/** @import { PushDecision, TableChart } from "../../runtime/replies.js" */

/**
 * @param {import("./form.js").Editor} editor
 * @param {TableChart} chart
 * @param {PushDecision} decision
 * @param {boolean} isEmbedded
 */
export function rangeTools({ table, problem, edit }, chart, decision, isEmbedded) {
  const { name, range, seat, against, is_forced } = decision;
  const { [name]: locked, ...others } = table.locks;
  const isLocked = locked !== undefined;
  /** @type {(text: string, run?: string) => void} */
  const lock = (text, run) => edit({ locks: { ...others, [name]: text } }, run);
  const toggle = () => (isLocked ? edit({ locks: others }) : lock(range));
  const box = textBox({
    name: "range",
    label: `Range of ${name}`,
    text: locked ?? "",
    placeholder: "No hands",
    invalid: Boolean(problem?.fields.includes(`locks-${[seat, ...against].join("")}`)),
    describedBy: "push-problem",
    onInput: (text) => lock(text, `lock ${name}`),
  });
  return html`<div class="push-buttons">
      <button type="button" class="button small" ?hidden=${is_forced} aria-pressed=${isLocked}
        @click=${singleTap(toggle)}>${isLocked ? "Unlock" : "Lock and edit"}</button>
      <cc-copy-button label="Copy" .text=${range} ?hidden=${!range}></cc-copy-button>
      ${range && !isEmbedded ? html`<a class="button small" href=${calculatorLink(chart, decision)}>Open in Equity</a>` : nothing}
    </div>
    ${
      isLocked
        ? html`${box}<p class="small muted">Paint the grid or type the range. The other seats adjust to it.</p>`
        : html`<p class="small muted push-range">${range.replaceAll(",", ", ") || "No hands"}</p>`
    }`;
}

/**
 * The range against those that are all in. A push faces the big blind's call.
 * @param {TableChart} chart
 * @param {PushDecision} decision
 */
export function calculatorLink({ decisions }, { name, range }) {
  const [seat, ...against] = seatsIn(name);
  const rivals = against.length
    ? against.map((other, at) => decisionName([other, ...against.slice(0, at)]))
    : [`BB vs ${seat}`];
  const players = [
    [seat, range],
    ...rivals.map((rival) => [
      seatsIn(rival)[0],
      decisions.find((each) => each.name === rival)?.range || "random",
    ]),
  ];
  const fields = players.flatMap(([position, hands], at) => [
    [`p${at + 1}`, hands],
    [`n${at + 1}`, position],
  ]);
  return writeLink("equity", { n: String(players.length), ...Object.fromEntries(fields) });
}
