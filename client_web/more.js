// The screens and scenes that a first visit can do without. `loadMore` fetches them, with more.css.

import "./main.js"; // So that the bundler keeps the client in one file, which this one shares.
import * as challenge from "./screens/challenge.js";
import * as club from "./screens/club.js";
import * as clubInvite from "./screens/club-invite.js";
import * as clubRuns from "./screens/club-runs.js";
import * as clubs from "./screens/clubs.js";
import * as dailySummary from "./screens/daily-summary.js";
import * as debrief from "./screens/debrief.js";
import * as embed from "./screens/embed.js";
import * as event from "./screens/event.js";
import * as leaderboard from "./screens/leaderboard.js";
import * as learn from "./screens/learn.js";
import * as me from "./screens/me.js";
import * as newEvent from "./screens/new-event.js";
import * as player from "./screens/player.js";
import * as privacy from "./screens/privacy.js";
import * as replay from "./screens/replay.js";
import * as scores from "./screens/scores.js";
import * as series from "./screens/series.js";

export { eventRoom } from "./room/event.js";
export { projector } from "./room/projector.js";
export { results } from "./room/results.js";
export { watch } from "./room/watch.js";

export const screens = {
  challenge,
  club,
  "club-invite": clubInvite,
  "club-runs": clubRuns,
  clubs,
  "daily-summary": dailySummary,
  debrief,
  embed,
  event,
  leaderboard,
  learn,
  me,
  "new-event": newEvent,
  player,
  privacy,
  replay,
  scores,
  series,
};
