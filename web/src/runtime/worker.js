/**
 * The worker in which Python runs. It is sent `{site}` first, then `{id, request, whenIdle}` for
 * each job and `{id}` to cancel one. An extra worker is sent `{port}`, and any `materials`.
 */
import "./touch-points.js";
import { DownloadError, Downloads } from "./download.js";
import { offerExtraWorkers, servePython } from "./extra-workers.js";
import { Jobs } from "./jobs.js";
import { runPrograms } from "./program-runner.js";
import { fetchMaterials, Python } from "./python.js";

/**
 * What it sends back. `progress` is of the runtime's download, and `download` of a file that jobs
 * wait for, or null when none does. A `table` has come. A `reply` is JSON text from `cardcore.bridge`.
 * @typedef {{progress: number} | {ready: true} | {failure: string} | {download: number | null}
 *   | {table: string} | {id: number, reply: string}} Report
 */

const UNSUPPORTED =
  "The calculator could not start. It needs a recent browser, WebAssembly and some free memory.";

/** @type {(report: Report) => void} */
const report = (message) => postMessage(message);

/** @type {Jobs} */
let jobs;

/** @param {string} site */
async function start(site) {
  let reported = 0;
  const downloads = new Downloads(site, (progress) => {
    if (performance.now() - reported < 100 && progress < 1) return;
    reported = performance.now();
    report({ progress });
  });
  jobs = new Jobs(site, report);
  try {
    const python = await Python.start(fetchMaterials(downloads));
    offerExtraWorkers(python);
    jobs.begin(python);
    // For the benchmark, the tests and the console.
    Object.assign(globalThis, { pyodide: python.pyodide });
    report({ ready: true });
  } catch (error) {
    console.warn(error);
    report({ failure: error instanceof DownloadError ? error.message : UNSUPPORTED });
  }
}

addEventListener("message", ({ data }) => {
  if (data.site) start(data.site);
  else if (data.materials) servePython(data.materials, data.port);
  else if (data.port) runPrograms(data.port);
  else if (data.request) jobs.add(data.id, data.request, data.whenIdle);
  else jobs.drop(data.id);
});
