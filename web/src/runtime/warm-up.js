/** Has the idle worker prepare for a first edit. See `cardcore/bridge/warm_up/routes.py`. */
import { core } from "./client.js";

let isAsked = false;

/** It may be called at each render. A fault is left for the reader's own request to meet. */
export function warmUp() {
  if (isAsked) return;
  isAsked = true;
  for (const route of /** @type {const} */ ([
    "warm_up.kernels",
    "warm_up.table",
    "warm_up.crowds",
  ])) {
    core.run(route, {}, { whenIdle: true }).catch(() => {});
  }
}
