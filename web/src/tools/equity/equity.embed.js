/** The embed of the board and each seat's figures. The plain link holds all that it needs. */
import { spotIntro } from "../../features/common/share/seats.js";
import { readSpot } from "../../features/common/share/spot.js";

/** @type {import("../../features/common/share/spot.js").SpotEmbed<any>} */
export default {
  id: "equity",
  page: "embed.html",
  read: readSpot,
  draw: (_, spot) => ({ ...spotIntro(spot, { isBrief: false }), body: "" }),
};
