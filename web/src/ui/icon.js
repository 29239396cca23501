import { html } from "lit";

/** Strokes in a 24 by 24 box. */
const PATHS = {
  bookmark: "M6.5 4h11v16L12 16l-5.5 4z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  file: "M6 3h8l4 4v14H6zM13 3v5h5",
  first: "M7 6v12m10-12-6 6 6 6",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  help: "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 0 0-19 0M9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-.9.6-1.5 1-1.5 2M12 17v.1",
  last: "m6 6 6 6-6 6m7-12 6 6-6 6",
  left: "m14 6-6 6 6 6",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  plus: "M12 5v14M5 12h14",
  redo: "m16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  right: "m10 6 6 6-6 6",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6m-3-3 3 3-3 3m0 4 3 3-3 3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

/**
 * A picture beside a label. Screen readers skip it.
 * @param {keyof typeof PATHS} name
 */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
