/** The page's first script: it starts the downloads while the rest is still being drawn. */
import { core } from "./client.js";

core.start();

// For the tests and the benchmark, which ask the core as the page does.
export { core };
