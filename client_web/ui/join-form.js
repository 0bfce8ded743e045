// Joining a room by its code. A club's code leads to its invite.

import { t } from "../core/i18n.js";
import { confirmLeavingRace, join, normalizeCode, roomPath } from "../core/membership.js";
import { roomState } from "../core/room-state.js";
import { navigate } from "../core/router.js";
import { textForm } from "./actions.js";

const CLUB_CODE_LENGTH = 10;

export const joinForm = () =>
  textForm({ label: t("Room code"), verb: t("Join") }, async (code) => {
    if (normalizeCode(code).length === CLUB_CODE_LENGTH) return navigate(`c/${normalizeCode(code)}`);
    const own = normalizeCode(code) === (roomState.room ?? roomState.otherSeat)?.room;
    if (!own && !(await confirmLeavingRace())) return;
    await join(code);
    navigate(roomPath({ room: normalizeCode(code) }));
  });
