/** Lets the page's modules load under Node. It is given to `node --import`. */
import { register } from "node:module";

register("./empty-styles.js", import.meta.url);
const location = { hash: "" };
Object.assign(globalThis, { window: globalThis, location }, JSON.parse(process.env.CARDCORE_BUILT));
