// The host's buttons, and the notes about the next race, which several scenes show.

import { address } from "../core/api.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { roomPath } from "../core/membership.js";
import { duringThisRace, managesPeople, roomState } from "../core/room-state.js";
import { button, confirmed, mainButton } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Room } from "../core/protocol.js" */

/** Who will be able to find the results of the next race. @param {Room} room */
export const privacyNote = ({ unlisted }) => html`
  <p class="small privacy-note">
    ${icon(unlisted ? "hidden" : "people")}
    ${unlisted ? t("Unlisted: names and results appear on no public page.") : t("Public: anyone can see the names and results.")}
  </p>
`;

/** @param {Room} room */
export const projectorLink = (room) =>
  html`<a class="button" href=${address(roomPath(room), { view: "projector" })}>${icon("screen")} ${t("Projector")}</a>`;

export const newCodeButton = () =>
  managesPeople()
    ? button(t("New code"), () => request({ type: "new_code" }), { picture: "rematch", look: "quiet small" })
    : nothing;

/** @param {string} label */
export const startButton = (label) => mainButton(label, () => request({ type: "start" }));

async function endRace() {
  const consequence =
    roomState.room?.phase === "countdown"
      ? t("It has not begun, so the round is cancelled.")
      : t("Everybody keeps their score, but the race is not ranked.");
  if (await confirmed(t("End the race now?"), consequence, t("End race"), duringThisRace()))
    await request({ type: "end" });
}

export const endButton = () => button(t("End race"), endRace, { picture: "flag", look: "danger" });

/** Why the next race will be on no leaderboard, if `privacyNote` does not say. @param {Room} room */
export const unrankedNote = ({ unranked, unlisted, show_boards }) =>
  unranked && (show_boards || !unlisted) ? t("Not ranked: {{why}}", { why: unranked }) : "";
