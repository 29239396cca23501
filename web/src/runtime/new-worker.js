/**
 * A worker for Python, from the page or from another such worker.
 * @param {string} script  Its address.
 */
export function newWorker(script) {
  // A sandboxed frame has no origin, and may start only a worker that has none either.
  const importer = `data:text/javascript,import ${encodeURIComponent(JSON.stringify(script))}`;
  const name = String(navigator.maxTouchPoints); // See touch-points.js.
  return new Worker(origin === "null" ? importer : script, { type: "module", name });
}
