import { html, nothing } from "lit";
import { core } from "../../runtime/client.js";
import { Latest } from "../../runtime/latest.js";
import { announce } from "../../ui/announce.js";
import { lineChart } from "../../ui/charts/lines.js";
import { LightElement } from "../../ui/element.js";
import { count, counted, percent } from "../../ui/format.js";
import { problemNote } from "../deal/problems.js";

const DEALS = 10_000;
/** Small batches first, where the frequency swings most. */
const batchAfter = (/** @type {number} */ dealt) => (dealt < 200 ? 20 : dealt < 1000 ? 50 : 200);

/** Deals a question's draw thousands of times, and plots how often the answer was yes. */
class Trials extends LightElement {
  /** @override */
  static properties = { question: { attribute: false }, chance: { attribute: false } };

  /** @type {Latest<null>} */
  #dealing = new Latest(() => this.requestUpdate());
  #tally = emptyTally();

  constructor() {
    super();
    /** @type {import("./question.js").OddsQuestion | null} */
    this.question = null;
    /** @type {import("../../runtime/replies.js").OddsAnswer | null} */
    this.chance = null;
  }

  /**
   * @override
   * @param {import("lit").PropertyValues} changed
   */
  willUpdate(changed) {
    if (!changed.has("question")) return;
    this.#dealing.clear();
    this.#tally = emptyTally();
  }

  #run() {
    const { question } = this;
    if (!question) return;
    this.#dealing.start(async ({ signal }) => {
      const tally = emptyTally();
      const animated = matchMedia("(prefers-reduced-motion: no-preference)").matches;
      while (tally.dealt < DEALS) {
        const deals = batchAfter(tally.dealt);
        const batch = await core.run("odds.trials", { ...question, deals }, { signal });
        tally.dealt += deals;
        tally.fitting += batch.fitting;
        tally.favourable += batch.favourable;
        if (tally.fitting) tally.points.push([tally.dealt, tally.favourable / tally.fitting]);
        if (!animated) continue;
        this.#tally = tally;
        this.requestUpdate();
        await new Promise(requestAnimationFrame);
      }
      signal.throwIfAborted();
      this.#tally = tally;
      announce(this.#score());
      return null;
    });
  }

  #score() {
    const { dealt, fitting, favourable } = this.#tally;
    if (!fitting) return `None of ${counted(dealt, "deal")} fitted what is given.`;
    const among =
      fitting < dealt
        ? `Of ${count(dealt)} deals, ${count(fitting)} fitted what is given. In those,`
        : `In ${count(dealt)} deals,`;
    const share = percent(favourable / fitting);
    return `${among} the answer was yes ${counted(favourable, "time")}: ${share}. The exact chance is ${this.chance?.percent}.`;
  }

  /** @override */
  render() {
    const { dealt, points } = this.#tally;
    const exact = this.chance?.value ?? 0;
    return html`<div class="stack">
      <p class="row">
        <button type="button" class="button" @click=${this.#run}>Try it: deal ${count(DEALS)} times</button>
        ${this.#dealing.isPending ? html`<span class="small muted">Dealing…</span>` : nothing}
      </p>
      ${problemNote(this.#dealing.error)}
      ${
        points.length
          ? lineChart({
              title: "How often the answer was yes, as the deals went on",
              x: { label: "Deals", include: [0, DEALS] },
              y: { label: "Frequency" },
              lines: [{ name: "So far", points }],
              guides: [{ name: "Exact chance", y: exact }],
            })
          : nothing
      }
      ${dealt ? html`<p class="prose numeric odds-score">${this.#score()}</p>` : nothing}
    </div>`;
  }
}

function emptyTally() {
  return { dealt: 0, fitting: 0, favourable: 0, points: /** @type {[number, number][]} */ ([]) };
}

customElements.define("cc-odds-trials", Trials);
