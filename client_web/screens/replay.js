// A finished race played back, with the racers side by side.

import { ApiError, address, findGame, findVersion, get } from "../core/api.js";
import { plural, rich, t } from "../core/i18n.js";
import { me, watchMe } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { replaceAddress } from "../core/router.js";
import { scoreChart } from "../replay/chart.js";
import { Lane } from "../replay/lane.js";
import { makePlayback } from "../replay/playback.js";
import { MOST_SHOWN, racerList } from "../replay/racer-list.js";
import { attempt } from "../ui/actions.js";
import { dayName, localTime, number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { publicFrom } from "../ui/records.js";
import { empty, playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Record as RaceRecord, RecordedRun } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 * @import { Timeline } from "../replay/timeline.js"
 */

/** @param {{game: string, date: string}} daily */
async function stillSecret({ game, date }) {
  const [{ title }, today] = await Promise.all([findGame(game), get("daily", { game })]);
  const opens = publicFrom(date);
  return html`
    <div class="state">
      ${icon("hidden")}
      <h1>${t("This daily is still secret")}</h1>
      <p>
        ${t("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.", { game: title, date: dayName(date) })}
        ${today.now < opens ? t("Come back after {{time}}, your time.", { time: localTime(opens) }) : t("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${address("daily", { game })}>${t("Today's daily")}</a>
        <a class="button" href=${address("leaderboard", { game, board: "daily", date })}>${t("Its leaderboard")}</a>
      </div>
    </div>
  `;
}

/** Those that `show` lists; or else the linked player, or the visitor, beside the best of the others.
 * @param {RecordedRun[]} runs @param {URLSearchParams} query */
function firstShown(runs, query) {
  const listed = [...new Set(query.get("show")?.split(","))].flatMap((id) =>
    runs.filter(({ player }) => player === id),
  );
  if (listed.length) return listed.slice(0, MOST_SHOWN);
  const lead = runs.find(({ player }) => player === (query.get("player") ?? me.player)) ?? runs[0];
  return [lead, ...runs.filter((run) => run !== lead).slice(0, 1)];
}

/** @param {string} race */
function recordCard(race) {
  const file = `race-${race}.json`;
  return html`
    <section class="card stack tight">
      <h2>${t("The record")}</h2>
      <p class="small">
        ${rich("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}", {
          command: html`<code>sameboard verify ${file}</code>`,
        })}
      </p>
      <p class="detail">
        ${rich(
          "That command is part of Sameboard, the program that runs this site. To install it, run {{command}} in a copy of its source, which this site's operator has.",
          {
            command: html`<code>pip install .</code>`,
          },
        )}
      </p>
      <div class="row">
        <a class="button" href="api/races/${race}" download=${file}>${icon("download")} ${t("Download the record")}</a>
        <a class="button quiet" href="api/races/${race}/results.csv" download>${icon("download")} ${t("Standings CSV")}</a>
      </div>
    </section>
  `;
}

/** A race whose game is not installed still has its standings and its record.
 * @param {RaceRecord} record @param {string} needed */
function withoutBoards({ race, runs }, needed) {
  /** @param {RecordedRun} run */
  const row = ({ rank, name, score }) => html`
    <tr>
      <td class="wide">${rank ? rankBadge(rank) : nothing} ${playerName(name)}</td>
      <td class="number"><strong>${number(score)}</strong></td>
    </tr>
  `;
  return html`
    <div class="stack">
      <h1>${t("Replay")}</h1>
      <p role="alert">${needed}</p>
      <div class="columns">
        <section class="card stack tight">
          <h2>${t("Racers")}</h2>
          <table class="table">
            ${runs.map(row)}
          </table>
        </section>
        ${recordCard(race)}
      </div>
    </div>
  `;
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id: race, query, signal, setTitle }) {
  setTitle(t("Replay"));
  /** @type {RaceRecord} */
  let record;
  try {
    record = await get("races/{race}", { race });
  } catch (error) {
    const { game, date } = (error instanceof ApiError && error.body) || {};
    if (game && date) return draw(await stillSecret({ game, date }), root);
    throw error;
  }
  /** @type {Game} */
  let game;
  try {
    game = await findVersion(record);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    return signal.aborted ? undefined : draw(withoutBoards(record, error.message), root);
  }
  if (signal.aborted) return;
  setTitle(t("{{game}} replay", { game: game.title }));

  /** @type {Lane[]} */
  let lanes = [];
  /** The lanes that the playback plays: those whose frames have come. @type {Lane[]} */
  let running = [];
  let searchText = "";
  /** @type {HTMLElement | undefined} */
  let debrief;
  const plot = Object.assign(document.createElement("div"), { className: "replay-plot" });
  const playback = makePlayback(signal, follow, describe);

  /** @param {Timeline} timeline */
  function follow(timeline) {
    for (const [i, frame] of timeline.frames().entries()) running[i].show(frame);
    plot.style.setProperty("--played", String(timeline.ms / (timeline.length || 1)));
  }

  /** @param {Timeline} timeline */
  function describe(timeline) {
    const said = timeline.frames().map(({ n, move, score }, i) => {
      const values = { name: running[i].run.name, points: plural(score, "{{count}} point", "{{count}} points") };
      return move
        ? t("{{name}}: move {{n}}, {{move}}, {{points}}.", { ...values, n, move: running[i].moveName(move) })
        : t("{{name}}: {{points}}.", values);
    });
    return said.join(" ");
  }

  function syncLanes() {
    running = lanes.filter(({ frames }) => frames.length);
    show();
    draw(
      running.length
        ? scoreChart(running)
        : html`<p class="small muted">${t("The racers that you watch are charted here.")}</p>`,
      plot,
    );
    playback.load(running.map(({ frames }) => frames));
  }

  /** @param {RecordedRun} run */
  function open(run) {
    let pen = 0;
    while (lanes.some((lane) => lane.pen === pen)) pen++;
    lanes.push(new Lane({ race, game, at: record.at, onReady: syncLanes }, run, pen));
  }

  /** @param {Lane} lane */
  function close(lane) {
    lane.close();
    lanes = lanes.filter((other) => other !== lane);
  }

  /** @param {RecordedRun} run */
  function toggle(run) {
    const lane = lanes.find((lane) => lane.run === run);
    if (lane || lanes.length === MOST_SHOWN) close(lane ?? lanes[0]);
    if (!lane) open(run);
    replaceAddress(address(`replay/${race}`, { show: lanes.map(({ run }) => run.player).join(",") }));
    syncLanes();
  }

  /** @param {string} text */
  function search(text) {
    searchText = text;
    show();
  }

  /** On request only, as it costs the server more than a replay. */
  async function openDebrief() {
    const screen = await loadScreen("debrief");
    debrief = Object.assign(document.createElement("div"), { tabIndex: -1, className: "replay-debrief" });
    screen.mount(debrief, { race, player: me.player, game, signal });
    show();
    debrief.focus();
  }

  function show() {
    const raced = game.ranked && game.rates_moves && record.runs.some(({ player }) => player === me.player);
    const page = html`
      <div class="stack replay">
        <header class="row apart">
          <h1>${record.kind === "daily" ? t("{{game}} daily replay", { game: game.title }) : t("{{game}} replay", { game: game.title })}</h1>
          <p class="small muted">${record.at ? `${localTime(record.at)} · ` : nothing}${plural(record.runs.length, "{{count}} racer", "{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${lanes.length}>
            ${lanes.length ? lanes.map(({ element }) => element) : empty("people", t("Tick a racer below to watch their run."))}
          </div>
          <div class="card replay-controls">${playback.element}</div>
          <p class="detail replay-keys">
            ${t("With the focus on the controls: left and right arrows step, up and down set the speed, Home and End jump.")}
          </p>
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card" ?hidden=${!game.scored}>
              <h2>${t("Score over time")}</h2>
              ${plot}
            </section>
            ${debrief ?? (raced ? html`<button class="button" @click=${attempt(openDebrief)}>${icon("flame")} ${t("See what cost you most")}</button>` : nothing)}
          </div>
          <div class="stack">
            ${racerList(record, game, { isShown: (run) => lanes.some((lane) => lane.run === run), toggle, searchText, search })}
            ${recordCard(race)}
          </div>
        </div>
      </div>
    `;
    draw(page, root);
  }

  signal.addEventListener("abort", () => lanes.forEach(close));
  watchMe(show, signal);
  firstShown(record.runs, query).forEach(open);
  syncLanes();
}
