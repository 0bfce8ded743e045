// A form field for a start, in the device's time zone.

import { t } from "../core/i18n.js";
import { html } from "../vendor/lit-html.js";

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {number} ms */
export function timeField(ms) {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return html`
    <label class="field">
      ${t("Start, in the time of {{zone}}", { zone: ownZone().replaceAll("_", " ") })}
      <input class="input" type="datetime-local" name="start" required value=${local} />
    </label>
  `;
}

/** @param {FormData} form */
export const chosenTime = (form) => new Date(String(form.get("start"))).getTime();
