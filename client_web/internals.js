// What the browser tests call, for what no button can bring about. No page loads this, and it promises nothing.

import "./main.js"; // So that the bundler keeps the client in one file, which this one shares.
import { findVersion } from "./core/api.js";
import { serverNow } from "./core/clock.js";
import { enterRoom, normalizeCode } from "./core/membership.js";
import { play } from "./core/moves.js";
import { rename } from "./core/player.js";
import { roomState } from "./core/room-state.js";
import { navigate } from "./core/router.js";
import { mountBoard } from "./ui/mount-board.js";

export default {
  "core/api.js": { findVersion },
  "core/clock.js": { serverNow },
  "core/membership.js": { enterRoom, normalizeCode },
  "core/moves.js": { play },
  "core/player.js": { rename },
  "core/room-state.js": { roomState },
  "core/router.js": { navigate },
  "ui/mount-board.js": { mountBoard },
};
