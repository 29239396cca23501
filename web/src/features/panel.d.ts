import type { Publication } from "../share/publication.js";
import type { Study } from "../state/study.js";

/** Fetches a module whose `panel` asks the core through the study, and returns what to draw. */
export type Loader = () => Promise<{ panel: (study: Study) => unknown }>;

/**
 * A panel of the Equity tool. Every visitor downloads this description, so it imports little.
 *
 * A link holds the panel's switches (`study.has` and `study.toggle`) and its own inputs
 * (`inputs.panelFields`), with nothing to register: see `flops/choices.js`.
 */
export interface Panel {
  /** Its name in links. */
  id: string;
  label: string;
  /** Whether its tab is shown. By default it always is. */
  applies?: (study: Study) => boolean;
  load: Loader;
  /** Controls that stand above the tabs whenever the panel applies, whichever panel is open. */
  loadBar?: Loader;
  /** Fetches what it offers in the Share dialog. */
  share?: () => Promise<{ publications: Publication<Study, any>[] }>;
}
