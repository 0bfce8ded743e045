// Joining a room by its code.

import { navigate } from "../core/router.js";
import { join, plainCode, roomPath } from "../core/seat.js";
import { textForm } from "./actions.js";

export const joinForm = () =>
  textForm({ label: "Room code", verb: "Join" }, async (code) => {
    await join(code);
    navigate(roomPath({ room: plainCode(code) }));
  });
