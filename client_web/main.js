// Starts the page.

import { games } from "./core/api.js";
import { connect } from "./core/connection.js";
import { languageReady } from "./core/language.js";
import { screenName, startRouter } from "./core/router.js";
import { startShell } from "./ui/shell.js";

// The server gives a relative base, which would resolve differently as the address changes.
document.querySelector("base")?.setAttribute("href", document.baseURI);

// Most screens need the games, so ask while the screen loads; whichever awaits them reports a failure.
games().catch(() => {});

// An embed connects when it is played, so that a visitor who only sees it creates no player.
if (screenName() === "embed") document.body.classList.add("embedded");
else connect();

languageReady.then(() => {
  startShell();
  startRouter();
});
