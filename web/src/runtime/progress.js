const GAP_MS = 100;

/**
 * Passes on a job's progress no more often than it is worth drawing, and not at all for a quick job.
 * @param {(progress: number) => void} onProgress
 * @returns {(progress: number) => void}
 */
export function paced(onProgress) {
  let reportedAt = performance.now();
  return (progress) => {
    if (performance.now() - reportedAt < GAP_MS) return;
    reportedAt = performance.now();
    onProgress(progress);
  };
}
