// Recovery codes: showing one, entering one, and offering one when there is something to lose.

import { t } from "../core/i18n.js";
import { me, newRecoveryCode, note, notes, recover } from "../core/player.js";
import { html, nothing } from "../vendor/lit-html.js";
import { encode } from "../vendor/uqr.js";
import { attempt, button, confirmed, dialog, textForm } from "./actions.js";
import { announce } from "./page.js";
import { copyButton, publicLink } from "./share.js";
import { confirmLeavingPlayer } from "./switch-player.js";

/** The code follows a "#", so that it is in no request and no proxy's log. */
const IN_LINK = "#recover=";
const RACES_WORTH_KEEPING = 3;

/** Drawn here and not by the server's QR route, for the same reason. @param {string} code */
function qrCode(code) {
  const { data, size } = encode(publicLink(`me${IN_LINK}${code}`), { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="recovery-qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("The recovery code as a QR code")}>
      <path d=${squares.join("")} />
    </svg>
  `;
}

async function showRecoveryCode() {
  const code = await newRecoveryCode();
  const picture = qrCode(code);
  const body = () => html`
    ${picture}
    <p class="recovery-code" translate="no" dir="ltr">${code}</p>
    <p class="small">
      ${t("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${copyButton(t("Copy the code"), code, "primary")}
      <form method="dialog"><button class="button">${t("Done")}</button></form>
    </div>
  `;
  await dialog(t("Your recovery code"), body);
  note({ offeredCode: true });
}

/** @param {string} typed The code, or the link in its QR code. */
async function enterRecoveryCode(typed) {
  if (!(await confirmLeavingPlayer())) return;
  await recover(typed.split(IN_LINK).at(-1)?.trim() ?? "");
  note({ offeredCode: true });
  document.querySelector(".recovery")?.querySelector("form")?.reset();
  scrollTo(0, 0);
  announce(t("Welcome back, {{name}}.", { name: me.name }));
}

/** Acts on a scanned QR code. It asks first, since anyone can send such a link. */
export async function followRecoveryLink() {
  const { hash, pathname } = location;
  if (!hash.startsWith(IN_LINK)) return;
  history.replaceState(history.state, "", pathname);
  const what = t("This link holds a recovery code. Use it only if the code is your own.");
  if (await confirmed(t("Bring your player to this device?"), what, t("Recover"))) await enterRecoveryCode(hash);
}

export const recoveryCard = () => html`
  <section class="card stack recovery">
    <h2>${t("Another device")}</h2>
    <p class="small muted">
      ${t("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${attempt(showRecoveryCode)}>${t("Get a recovery code")}</button>
    ${textForm({ label: t("Have a code? Enter it here"), verb: t("Recover") }, enterRecoveryCode)}
  </section>
`;

/** Counts a race of this player's towards the offer. @param {string} race */
export function countRace(race) {
  const { races = [] } = notes();
  if (races.length < RACES_WORTH_KEEPING && !races.includes(race)) note({ races: [...races, race] });
}

/** Shown until it is taken or declined. @param {boolean} [hasStreak] */
export const recoveryOffer = (hasStreak = false) =>
  !notes().offeredCode && (hasStreak || notes().races?.length === RACES_WORTH_KEEPING)
    ? html`
        <section class="card stack tight prompt recovery-offer">
          <h2>${t("Keep your progress")}</h2>
          <p class="small">
            ${t("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${button(t("Get a recovery code"), showRecoveryCode)}
            ${button(t("No thanks"), () => note({ offeredCode: true }), { look: "quiet" })}
          </div>
        </section>
      `
    : nothing;
