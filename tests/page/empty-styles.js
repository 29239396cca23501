/** A loader hook that reads each style sheet as an empty module. */
export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);
