import { summaryEmbed } from "../../share/summary-embed.js";

export default summaryEmbed("deal", "A deal of cards");

/** It cannot go live: a frame's storage is kept apart from the one that holds the viewer's pin. */
export const sealed = { ...summaryEmbed("sealed", "A sealed deck"), isStatic: true };
