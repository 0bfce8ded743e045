// What the page held, or had begun, before the client loaded.

/** @type {import("../boot.js").Handover} */
export const boot = Reflect.get(window, "boot");

/** The answer of `api/games`, as JSON. */
export const gameList = document.getElementById("games")?.textContent ?? "";
