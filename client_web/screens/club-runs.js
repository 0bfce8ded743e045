// A club mate's daily played back beside one's own, also while the day's records are secret.

import { address, findGame, findVersion, get } from "../core/api.js";
import { online } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { authorization, me } from "../core/player.js";
import { Lane } from "../replay/lane.js";
import { makePlayback } from "../replay/playback.js";
import { dayName } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { html } from "../vendor/lit-html.js";

/** @import { Timeline } from "../replay/timeline.js" */

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id: club, query, signal, setTitle }) {
  if (!me.player) await online(signal);
  const { id } = await findGame(query.get("game"));
  const date = query.get("date");
  const bots = query.get("bots") === "true" || null;
  const { version, rows } = await get("clubs/{club}/day", { club, game: id, date, bots }, authorization());
  const game = await findVersion({ game: id, version });
  if (signal.aborted) return;
  const chosen = rows.find(({ player }) => player === query.get("player"));
  if (!chosen) throw new Error(t("That member has no run of this daily."));
  // One's own run is shown beside the best of the others.
  const beside = rows.find((row) => row !== chosen && [row.player, chosen.player].includes(me.player));

  /** @type {Lane[]} */
  let running = [];
  /** @param {Timeline} timeline */
  function follow(timeline) {
    for (const [i, frame] of timeline.frames().entries()) running[i].show(frame);
  }
  /** @param {Timeline} timeline */
  const describe = (timeline) =>
    timeline
      .frames()
      .map(({ score }, i) => `${running[i].run.name}: ${plural(score, "{{count}} point", "{{count}} points")}`)
      .join(". ");
  const playback = makePlayback(signal, follow, describe);
  function onReady() {
    running = lanes.filter(({ frames }) => frames.length);
    playback.load(running.map(({ frames }) => frames));
  }
  const lanes = (beside ? [chosen, beside] : [chosen]).map(
    ({ race, player, name }, pen) =>
      new Lane({ race, game, onReady, headers: authorization() }, { player, name, bot: !!bots, program: !!bots }, pen),
  );
  signal.addEventListener("abort", () => {
    for (const lane of lanes) lane.close();
  });

  const title = date
    ? t("{{game}} daily, {{date}}", { game: game.title, date: dayName(date) })
    : t("{{game}} daily", { game: game.title });
  setTitle(title);
  const page = html`
    <div class="stack replay">
      <header class="row apart">
        <h1>${title}</h1>
        <a href=${address(`clubs/${club}`, { game: id, date, bots })}>${icon("back")} ${t("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${lanes.length}>${lanes.map(({ element }) => element)}</div>
        <div class="card replay-controls">${playback.element}</div>
      </div>
    </div>
  `;
  draw(page, root);
}
