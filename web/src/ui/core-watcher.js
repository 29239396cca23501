import { core } from "../runtime/client.js";

/**
 * Calls back whenever the runtime's status changes, while the element is in the page.
 * @param {import("lit").ReactiveControllerHost} host
 * @param {() => void} onChange
 */
export function watchCore(host, onChange) {
  let stop = () => {};
  host.addController({
    hostConnected() {
      stop = core.subscribe(onChange);
    },
    hostDisconnected() {
      stop();
    },
  });
}
