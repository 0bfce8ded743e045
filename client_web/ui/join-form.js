// Joining a room by its code.

import { join, mayMoveOn, plainCode, roomPath } from "../core/membership.js";
import { seat } from "../core/room-state.js";
import { navigate } from "../core/router.js";
import { textForm } from "./actions.js";

export const joinForm = () =>
  textForm({ label: "Room code", verb: "Join" }, async (code) => {
    const own = plainCode(code) === (seat.room ?? seat.elsewhere)?.room;
    if (!own && !(await mayMoveOn())) return;
    await join(code);
    navigate(roomPath({ room: plainCode(code) }));
  });
