// Joining a room by its code.

import { t } from "../core/i18n.js";
import { confirmLeavingRace, join, normalizeCode, roomPath } from "../core/membership.js";
import { roomState } from "../core/room-state.js";
import { navigate } from "../core/router.js";
import { textForm } from "./actions.js";

export const joinForm = () =>
  textForm({ label: t("Room code"), verb: t("Join") }, async (code) => {
    const own = normalizeCode(code) === (roomState.room ?? roomState.otherSeat)?.room;
    if (!own && !(await confirmLeavingRace())) return;
    await join(code);
    navigate(roomPath({ room: normalizeCode(code) }));
  });
