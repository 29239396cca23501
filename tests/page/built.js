/** Lets the page's modules load under Node. It is given to `node --import`. */
import { register } from "node:module";

register("./empty-styles.js", import.meta.url);
const browser = { window: globalThis, location: { hash: "" }, addEventListener() {} };
Object.assign(globalThis, browser, JSON.parse(process.env.CARDCORE_BUILT));
