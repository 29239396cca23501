import { html } from "lit";
import { shareButtons } from "../../share/buttons.js";

/** @import { Session } from "../../state/session.js" */

/**
 * Copy link and Share.
 * @param {Session} session
 */
export function sharing(session) {
  const { fragment } = session;
  if (!fragment) {
    return html`<p class="equity-sharing message warning">This is too much text for a link.</p>`;
  }
  const source = async () => (await import("./share.js")).spotSource(session);
  return html`<div class="equity-sharing">${shareButtons({ link: fragment, source })}</div>`;
}
