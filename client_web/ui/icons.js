// Line icons on a 24-unit grid. They only ever stand beside words or a label.

import { html } from "../vendor/lit-html.js";

const PATHS = {
  alert: "M12 3 2 20h20ZM12 10v4m0 3v.1",
  back: "M19 12H5m6-6-6 6 6 6",
  bot: "M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",
  calendar: "M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",
  check: "m4 13 5 5L20 7",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",
  hammer: "m3 21 10-10M9 7l4-4 8 8-4 4Z",
  hidden: "M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  muted: "M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",
  play: "M7 4v16l13-8Z",
  previous: "m15 5-7 7 7 7",
  rematch: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
  screen: "M3 4h18v12H3Zm5 17 4-5 4 5",
  sound: "M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
