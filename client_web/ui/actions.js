// Things a person does that can be refused or regretted.

import { t } from "../core/i18n.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { find } from "./page.js";
import { messageOf } from "./widgets.js";

/** @import { IconName } from "./icons.js" */

/**
 * Shows a modal dialog until a button of a `method="dialog"` form or Escape closes it.
 * @param {unknown} title
 * @param {(close: (answer?: string) => void) => unknown} body
 * @param {AbortSignal} [signal] Closes it too.
 * @returns {Promise<string>} The value of the button, or "".
 */
export function dialog(title, body, signal) {
  const box = Object.assign(document.createElement("dialog"), { className: "card" });
  const opener = document.activeElement;
  render(
    html`<div class="stack">
      <h2 id="dialog-title">${title}</h2>
      ${body((answer) => box.close(answer))}
    </div>`,
    box,
  );
  box.setAttribute("aria-labelledby", "dialog-title");
  // Inside main, it goes when the screen does.
  find(document, "main").append(box);
  box.showModal();
  signal?.addEventListener("abort", () => box.close(""));
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      if (!opener?.isConnected) find(document, "main").focus();
      resolve(box.returnValue);
    };
  });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb The label of the yes button.
 * @param {AbortSignal} [signal] Withdraws the question.
 */
export async function confirmed(question, consequence, verb, signal) {
  const body = () => html`
    <p>${consequence}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${t("Cancel")}</button>
      <button class="button primary" value="yes">${verb}</button>
    </form>
  `;
  return (await dialog(question, body, signal)) === "yes";
}

/** @param {unknown} error */
export function showFailure(error) {
  const body = () =>
    html`<p>${messageOf(error)}</p>
      <form method="dialog"><button class="button">${t("Close")}</button></form>`;
  dialog(t("That did not work"), body);
}

/** @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/**
 * An event listener that runs `action` once at a time, and says why if it fails: in the form's
 * `.problem` element where there is one, or else in a dialog.
 * @param {(event: Event) => unknown} action
 */
export const attempt = (action) => async (/** @type {Event} */ event) => {
  const source = /** @type {HTMLElement} */ (event.currentTarget);
  if (event.type === "submit") event.preventDefault();
  if (busy.has(source)) return;
  const problem = source.closest("form")?.querySelector(".problem");
  if (problem) problem.textContent = "";
  busy.add(source);
  try {
    await action(event);
  } catch (error) {
    if (problem) problem.textContent = messageOf(error);
    else showFailure(error);
  } finally {
    busy.delete(source);
  }
};

/**
 * A button that attempts something.
 * @param {string} text
 * @param {() => unknown} action
 * @param {{picture?: IconName, look?: string, name?: string}} [how] `name` is what a screen reader says instead.
 */
export const button = (text, action, { picture, look = "", name } = {}) => html`
  <button class="button ${look}" aria-label=${name ?? nothing} @click=${attempt(() => action())}>
    ${picture ? icon(picture) : nothing} ${text}
  </button>
`;

/** The one obvious button of a screen. @param {string} text @param {() => unknown} action */
export const mainButton = (text, action) => button(text, action, { picture: "hammer", look: "primary big" });

/**
 * One text field and its button. A refusal is shown below it.
 * @param {{label: string, verb: string, value?: string}} words
 * @param {(text: string) => unknown} use
 */
export function textForm({ label, verb, value = "" }, use) {
  const submit = attempt(({ target }) => use(/** @type {HTMLFormElement} */ (target).text.value));
  return html`
    <form class="stack tight" @submit=${submit}>
      <div class="inline-form">
        <label class="field">
          ${label}
          <input class="input" name="text" dir="auto" autocomplete="off" maxlength="200" required .value=${value} />
        </label>
        <button class="button">${verb}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `;
}
