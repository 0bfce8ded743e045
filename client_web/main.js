// Starts the client. What this imports is bundled as app.js, which every visit waits for; the rest is in more.js.

import "./core/language.js";
import { connect } from "./core/connection.js";
import { screenName, startRouter } from "./core/router.js";
import * as daily from "./screens/daily.js";
import * as home from "./screens/home.js";
import * as room from "./screens/room.js";
import { followBrowserTranslation } from "./ui/browser-translation.js";
import { startShell } from "./ui/shell.js";
import { startAudioOnTaps } from "./ui/sound.js";

// The server gives a relative base, which would resolve differently as the address changes.
document.querySelector("base")?.setAttribute("href", document.baseURI);

// An embed connects when it is played, so that a visitor who only sees it creates no player.
if (screenName() === "embed") document.body.classList.add("embedded");
else connect();

followBrowserTranslation();
startAudioOnTaps();
startShell();
startRouter({ daily, home, room });
