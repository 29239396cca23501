/** The making of a set: questions from drills and from saved spots, with the coach's notes. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { readLink } from "../../link/envelope.js";
import { readEquityLink } from "../../link/equity.js";
import { core } from "../../runtime/client.js";
import { Latest } from "../../runtime/latest.js";
import { callStakes } from "../../state/stakes.js";
import { fold, targetValue } from "../../ui/form.js";
import { counted } from "../../ui/format.js";
import { runtimeText } from "../../ui/runtime-status.js";
import { singleTap } from "../../ui/single-tap.js";
import { DRILL_NAMES, DRILLS, drawQuestion, newSeed, ROUND_SIZE, textField } from "./drills.js";
import { MOST_QUESTIONS, UNTITLED } from "./link.js";
import { MAX_NOTE } from "./marking.js";
import { summaryOf } from "./player.js";
import { spotQuestion } from "./spots.js";
import { tableView } from "./table.js";

/** @import { Question } from "./marking.js" */
/** @import { Link } from "../../link/envelope.js" */
/** @import { Run } from "../../runtime/latest.js" */
/** @import { Drawn, DrillName, DrillOptions } from "./drills.js" */
/** @import { QuestionSet } from "./link.js" */

/**
 * @typedef {object} Sources  What questions can be made from.
 * @property {DrillOptions} options
 * @property {(drill: DrillName) => unknown} settingsOf
 * @property {import("../../saved/items.js").Item[]} saved
 */

const COUNTS = [1, 5, ROUND_SIZE, 20];

export class Editor {
  /** @type {DrillName} */
  #drill = "equity";
  #seed = newSeed();
  #count = ROUND_SIZE;
  /** @type {(readonly Question[])[]} What Undo goes back to. */
  #earlier = [];
  /** @type {Latest<void>} */
  #adding;
  #onChange;

  /**
   * @param {QuestionSet} set
   * @param {() => void} onChange
   */
  constructor(set, onChange) {
    this.set = set;
    this.#onChange = onChange;
    this.#adding = new Latest(onChange);
  }

  close() {
    this.#adding.cancel();
  }

  /** @param {Partial<QuestionSet>} change */
  edit(change) {
    this.set = { ...this.set, ...change };
    this.#onChange();
  }

  /** @param {readonly Question[]} questions */
  #replace(questions) {
    this.#earlier.push(this.set.questions);
    this.edit({ questions });
  }

  /**
   * @param {number} count
   * @param {(run: Run) => Promise<Question[]>} make
   */
  #add(count, make) {
    this.#adding.start(async (run) => {
      if (this.set.questions.length + count > MOST_QUESTIONS)
        throw new Error(`A set holds at most ${MOST_QUESTIONS} questions.`);
      const made = await make(run);
      if (!run.signal.aborted) this.#replace([...this.set.questions, ...made]);
    });
  }

  /** @param {DrillOptions} options */
  #addFromDrill(options) {
    const [source, count] = [{ drill: this.#drill, seed: this.#seed.trim(), options }, this.#count];
    this.#add(count, async (run) => {
      /** @type {Drawn[]} */
      const drawn = [];
      while (drawn.length < count) {
        drawn.push(await drawQuestion(source, drawn, [], { ...run, onProgress() {} }));
        run.onProgress(drawn.length / count);
      }
      const links = this.set.questions.map(({ steps }) => steps[0].prompt + steps[0].link);
      const fresh = drawn.filter(({ steps }) => !links.includes(steps[0].prompt + steps[0].link));
      if (!fresh.length) throw new Error("Those questions are in the set. Give another seed.");
      return fresh;
    });
  }

  /** @param {Sources} sources */
  view({ options, settingsOf, saved }) {
    const { title, questions } = this.set;
    const { isPending, progress, error } = this.#adding;
    /** @type {(text: string, add: () => void) => unknown} */
    const button = (text, add) =>
      html`<button type="button" class="button" ?disabled=${isPending} @click=${singleTap(add)}>${text}</button>`;
    const spots = saved.filter(
      ({ kind, content }) => kind === "spot" && /^#v\d+\.equity\./.test(content),
    );
    const spotButtons = spots.map(({ name, content: link }) =>
      button(name, () => this.#add(1, async (run) => [await savedQuestion(link, run)])),
    );
    const noSpots = html`<p class="small muted">Save a spot on the Equity tab, and it is offered here.</p>`;
    return html`${textField("Title", title, (title) => this.edit({ title }), UNTITLED)}
      ${fold(
        "Add questions from a drill",
        html`${this.#drillFields()}${settingsOf(this.#drill)}
          <p>${button(`Add ${counted(this.#count, "question")}`, () => this.#addFromDrill(options))}</p>`,
        { open: true },
      )}
      ${fold("Add a saved spot", spots.length ? html`<p class="small muted">One with a bet asks whether to call. Any other asks for the equity.</p><div class="row practice-spots">${spotButtons}</div>` : noSpots)}
      ${isPending ? html`<progress aria-label="Progress" value=${progress}></progress><p class="small muted" role="status">${runtimeText()}</p>` : nothing}
      ${error ? html`<p class="message error" role="alert">${error.message}</p>` : nothing}
      <div class="row spread">
        <b role="status">${counted(questions.length, "question")}</b>
        <button type="button" class="button small quiet" ?disabled=${!this.#earlier.length}
          @click=${() => this.#undo()}>Undo</button>
      </div>
      <div class="practice-review">${questions.map((question, at) => this.#questionView(question, at))}</div>`;
  }

  /** The notes that were typed since then stay. */
  #undo() {
    const noted = (/** @type {Question} */ question) =>
      this.set.questions.find(({ steps }) => steps === question.steps) ?? question;
    this.edit({ questions: this.#earlier.pop()?.map(noted) ?? this.set.questions });
  }

  #drillFields() {
    /** @type {(label: string, choices: unknown[], chosen: number, choose: (at: number) => void) => unknown} */
    const menu = (label, choices, chosen, choose) => {
      const changed = (/** @type {Event} */ event) => {
        choose(Number(targetValue(event)));
        this.#onChange();
      };
      return html`<label class="field"><span class="label">${label}</span>
        <select class="input" @change=${changed}>
          ${choices.map((text, at) => html`<option value=${at} .selected=${at === chosen}>${text}</option>`)}
        </select></label>`;
    };
    const titles = DRILL_NAMES.map((drill) => DRILLS[drill].title);
    return html`${menu("Drill", titles, DRILL_NAMES.indexOf(this.#drill), (at) => {
      this.#drill = DRILL_NAMES[at];
    })}
      <div class="practice-pair">
        ${textField("Seed", this.#seed, (seed) => {
          this.#seed = seed;
        })}
        ${menu("Questions", COUNTS, COUNTS.indexOf(this.#count), (at) => {
          this.#count = COUNTS[at];
        })}
      </div>`;
  }

  /**
   * @param {Question} question
   * @param {number} at
   */
  #questionView(question, at) {
    const [step] = question.steps;
    const noted = (/** @type {Event} */ event) =>
      this.edit({
        questions: this.set.questions.with(at, { ...question, note: targetValue(event) }),
      });
    const remove = () => this.#replace(this.set.questions.toSpliced(at, 1));
    return fold(
      `${at + 1}. ${summaryOf(question)}`,
      html`${tableView(question, step)}<p><b>${step.answer}</b></p>
        <label class="field">
          <span class="label">Your note, shown with the answer (optional)</span>
          <textarea class="input" rows="2" maxlength=${MAX_NOTE} .value=${live(question.note)} @input=${noted}></textarea>
        </label>
        <p><button type="button" class="button small danger" @click=${singleTap(remove)}>Remove</button></p>`,
    );
  }
}

/**
 * @param {string} link  An equity link.
 * @param {Run} run
 * @returns {Promise<Question>}
 */
async function savedQuestion(link, run) {
  const { inputs } = readEquityLink(/** @type {Link} */ (readLink(link)).fields);
  const reply = await core.run("practice.of_spot", { link, ...callStakes(inputs) }, run);
  return spotQuestion(reply, inputs);
}
