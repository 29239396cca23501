/** What an embed and the sizing script say to each other. Old posts run the script, so these stay. */

/** From the script, when it starts. */
export const ASK_HEIGHT = "cardcore:ask-height";
/** The `type` of an embed's message, whose `height` is in CSS pixels. */
export const HEIGHT = "cardcore:height";
