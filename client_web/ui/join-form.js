// Joining a room by its code.

import { confirmLeavingRace, join, normalizeCode, roomPath } from "../core/membership.js";
import { roomState } from "../core/room-state.js";
import { navigate } from "../core/router.js";
import { textForm } from "./actions.js";

export const joinForm = () =>
  textForm({ label: "Room code", verb: "Join" }, async (code) => {
    const own = normalizeCode(code) === (roomState.room ?? roomState.otherSeat)?.room;
    if (!own && !(await confirmLeavingRace())) return;
    await join(code);
    navigate(roomPath({ room: normalizeCode(code) }));
  });
