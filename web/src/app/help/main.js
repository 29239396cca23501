/** The Help pages' script. It runs before they are drawn, so that they start in the right theme. */
import "../../ui/styles/index.css";
import "../../ui/styles/font.css";
import "../shell/shell.css";
import "./help.css";
import { restoreAppearance } from "../shell/appearance.js";

restoreAppearance();

/** Help opens beside the calculator, so going back is closing this tab, where that is allowed. */
function goBack(/** @type {HTMLAnchorElement} */ link) {
  try {
    link.hash = opener.location.hash;
    close();
  } catch {
    // The calculator's tab has gone, or another site opened this one. The link opens a new spot.
  }
}

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("#back");
  if (link instanceof HTMLAnchorElement) goBack(link);
});
