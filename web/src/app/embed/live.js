/** The part of the embed that is loaded when the reader wants to change something. */
import "../../tools/equity/view.js";
import "../../tools/equity/styles/embedded.css";
import "../../ui/runtime-status.js";
import { core } from "../../runtime/client.js";
import { toolOf } from "../../tools/index.js";

/**
 * The view for a link, ready to be put in the page.
 * @param {import("../../link/envelope.js").Link} link
 * @param {import("../../share/check.js").Published} published
 * @param {() => void} onFailure  Called if the runtime cannot be started.
 */
export async function liveView(link, published, onFailure) {
  core.subscribe(({ state }) => state === "failed" && onFailure());
  core.start();
  const { tag, load, live } = toolOf(link);
  const [tool] = await Promise.all([live?.(), load?.()]);
  const more = await tool?.goLive(published);
  return Object.assign(document.createElement(tag), { embedded: true, link, ...more });
}
