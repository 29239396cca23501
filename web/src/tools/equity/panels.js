/** Every panel of the workbench. All but the first are fetched when they are first opened. */
import { html, nothing } from "lit";
import { hasFlops } from "../../state/flops.js";
import { NOT_LOADED } from "../../ui/dead-end.js";
import { cardsPanel } from "./cards-panel.js";

/** @import { Study } from "../../state/study.js" */

/**
 * @typedef {object} Panel
 * @property {string} id  As links name it.
 * @property {string} label
 * @property {(study: Study) => boolean} [applies]  Whether its tab is shown. By default, always.
 * @property {() => Promise<{panel: (study: Study) => unknown}>} [load]
 *   Its module's `panel` asks the core, and hands the answers to functions that only draw.
 */

/** @type {Panel[]} */
const PANELS = [
  { id: "", label: "Cards" },
  {
    id: "hand",
    label: "Hand",
    applies: ({ inputs }) => Boolean(inputs.hand),
    load: () => import("../../features/hand/panel.js"),
  },
  { id: "range", label: "Range", load: () => import("../../features/range/panel.js") },
  {
    id: "outs",
    label: "Outs",
    applies: ({ session }) => session.streets.reached.length > 1,
    load: () => import("../../features/outs/panel.js"),
  },
  {
    id: "flops",
    label: "Flops",
    applies: hasFlops,
    load: () => import("../../features/flops/panel.js"),
  },
  { id: "decide", label: "Decide", load: () => import("../../features/decide/panel.js") },
  { id: "details", label: "Details", load: () => import("../../features/details/panel.js") },
];

/** @type {Map<string, (study: Study) => unknown>} How to draw each that has been opened. */
const drawers = new Map([["", cardsPanel]]);

/**
 * The open panel. A link from a later release may name one that is not here.
 * @param {import("../../link/equity.js").Inputs} inputs
 */
export function openPanel({ view }) {
  return PANELS.find(({ id }) => id === view.panel) ?? PANELS[0];
}

/** @param {Study} study */
export function panelTabs(study) {
  const open = openPanel(study.inputs);
  const shown = PANELS.filter((panel) => panel === open || (panel.applies?.(study) ?? true));
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const move = ({ key, currentTarget }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const at = (shown.indexOf(open) + step + shown.length) % shown.length;
    study.session.look({ panel: shown[at].id });
    currentTarget.querySelectorAll("button")[at].focus();
  };
  return html`<div class="panel-tabs" role="tablist" aria-label="Panels" @keydown=${move}>
    ${shown.map(
      (panel) => html`<button type="button" role="tab" aria-selected=${panel === open}
        aria-controls="open-panel" tabindex=${panel === open ? 0 : -1}
        @click=${() => study.session.look({ panel: panel.id })}>${panel.label}</button>`,
    )}
  </div>`;
}

/**
 * @param {Study} study
 * @param {Panel} panel
 */
export function panelBody(study, { id, load }) {
  if (!drawers.has(id)) {
    drawers.set(id, () => html`<p class="muted" role="status">Loading…</p>`);
    const failed = () => html`<p class="message error" role="alert">${NOT_LOADED}</p>`;
    load?.()
      .catch(() => ({ panel: failed }))
      .then(({ panel }) => {
        drawers.set(id, panel);
        study.session.redraw();
      });
  }
  return drawers.get(id)?.(study);
}

/** @type {Panel} It is fetched as a panel is, but stands above the tabs. */
const HAND_BAR = {
  id: "hand-bar",
  label: "Replay",
  load: () => import("../../features/hand/bar.js"),
};

/** @param {Study} study */
export function handBar(study) {
  return study.inputs.hand ? panelBody(study, HAND_BAR) : nothing;
}
