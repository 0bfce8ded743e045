// What the operator has said about this site. The server writes it into the page's head.

/** @param {string} selector */
const meta = (selector) => document.querySelector(`meta[${selector}]`)?.getAttribute("content") ?? "";

export const site = { name: meta("property='og:site_name'"), contact: meta("name=contact") };
