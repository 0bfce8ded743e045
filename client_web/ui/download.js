// Saving a private file. A link cannot carry the player's token, so the page fetches it.

import { t } from "../core/i18n.js";
import { authorization } from "../core/player.js";

const KEEP_FOR = 60_000;

/** @param {string} path Relative to the site's root. */
export async function download(path) {
  const response = await fetch(path, { headers: authorization() }).catch(() => null);
  if (!response?.ok) throw new Error(t("The file could not be fetched. Try again in a moment."));
  const [, name = ""] = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/) ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FOR);
}
