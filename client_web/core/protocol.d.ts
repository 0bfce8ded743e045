// Generated from server/protocol by `make generate`. Do not edit.

/**
 * What a client may send.
 */
export type Inbound =
  | Hello
  | Moderate
  | Rename
  | NewRecoveryCode
  | Erase
  | Leave
  | Create
  | Join
  | Quick
  | Daily
  | Challenge
  | Move
  | Resign
  | Follow
  | ListRacers
  | StillHere
  | Start
  | End
  | Pause
  | NewCode
  | Configure
  | GiveUpSeat
  | AddBot
  | Relabel
  | PutOut
  | Readmit
  | HandOver
  | CreateClub
  | JoinClub
  | RenameClub
  | NewClubCode
  | RenameMember
  | RemoveMember
  | HandOverClub
  | PreviewClub
  | QuitClub
  | OpenClubRoom
  | CreateEvent
  | JoinEvent
  | LeaveEvent
  | MoveEvent
  | CancelEvent
  | RemoveFromEvent
  | Ping;
/**
 * What the server sends.
 */
export type Outbound =
  | Welcome
  | Moderated
  | Pong
  | Recovery
  | Erased
  | Room
  | Roster
  | Board
  | RivalBoard
  | Racers
  | Progress
  | Results
  | Left
  | Error
  | Club
  | ClubInvite
  | ClubLeft
  | ClubRoom
  | EventReply;

/**
 * An index of all that Sameboard reads and sends.
 */
export interface Protocol {
  inbound: Inbound;
  outbound: Outbound;
  api_query: Query;
  api_answers: Answers;
  api_refusal: ApiRefusal;
}
/**
 * Signs in with a token or a recovery code, or with neither makes a new player.
 */
export interface Hello {
  id?: string | null;
  type: "hello";
  protocol: number;
  name?: string | null;
  token?: string | null;
  recovery?: string | null;
  player?: string | null;
  bot?: boolean | null;
  keeps_lists?: boolean | null;
}
/**
 * A moderator acts on the player, race, club or event that `target` names.
 */
export interface Moderate {
  id?: string | null;
  type: "moderate";
  action:
    | "rename"
    | "ban"
    | "unban"
    | "void"
    | "unvoid"
    | "rename_club"
    | "close_club"
    | "rename_event"
    | "rename_teams"
    | "cancel_event";
  target: string;
  name?: string | null;
}
/**
 * Changes the player's own name.
 */
export interface Rename {
  id?: string | null;
  type: "rename";
  name: string;
}
/**
 * Asks for a recovery code, which replaces the old one.
 */
export interface NewRecoveryCode {
  id?: string | null;
  type: "recovery";
}
/**
 * Erases the player's name and history.
 */
export interface Erase {
  id?: string | null;
  type: "erase";
}
/**
 * Leaves the room. It has no answer.
 */
export interface Leave {
  id?: string | null;
  type: "leave";
}
/**
 * Opens a private room, with the sender as its host.
 */
export interface Create {
  id?: string | null;
  unlisted?: boolean | null;
  generated_names?: boolean | null;
  allow_watchers?: boolean | null;
  show_boards?: boolean | null;
  board_delay?: number | null;
  allow_programs?: boolean | null;
  type: "create";
  game: string;
  seconds?: number | null;
  countdown?: number | null;
  seed?: string | null;
  watch?: boolean | null;
}
/**
 * Joins a room by its code. With `since`, it yields to a seat taken after that moment.
 */
export interface Join {
  id?: string | null;
  type: "join";
  room: string;
  watch?: boolean | null;
  since?: number | null;
  keep_race?: boolean | null;
}
/**
 * Joins a public room that starts by itself.
 */
export interface Quick {
  id?: string | null;
  type: "quick";
  game: string;
}
/**
 * Starts or resumes today's one attempt; or with a `date` that has closed, an unranked run.
 */
export interface Daily {
  id?: string | null;
  type: "daily";
  game: string;
  date?: string | null;
  utc_offset?: number | null;
}
/**
 * Races the ghost of a recorded run. Both sides start after its first `n` moves.
 */
export interface Challenge {
  id?: string | null;
  type: "challenge";
  race: string;
  player: string;
  n?: number;
}
/**
 * Plays a move. `n` is the number of moves before it.
 */
export interface Move {
  type: "move";
  n: number;
  move: string;
  id?: string | null;
}
/**
 * Ends the sender's run. The score so far stands.
 */
export interface Resign {
  id?: string | null;
  type: "resign";
}
/**
 * Asks for a racer's board as it changes, and `also` for some more. A null stops them all.
 */
export interface Follow {
  id?: string | null;
  type: "follow";
  player: string | null;
  also?: string[] | null;
}
/**
 * Asks whom there is to follow, since a large room names only its leaders.
 */
export interface ListRacers {
  id?: string | null;
  type: "list_racers";
}
/**
 * Answers a last call without a move. It holds for the race, while the sender is connected.
 */
export interface StillHere {
  id?: string | null;
  type: "still_here";
}
/**
 * The host starts the countdown.
 */
export interface Start {
  id?: string | null;
  type: "start";
}
/**
 * The host ends the race, or cancels it in its countdown.
 */
export interface End {
  id?: string | null;
  type: "end";
}
/**
 * The host of an event holds its next round back, or lets it go on.
 */
export interface Pause {
  id?: string | null;
  type: "pause";
  paused?: boolean;
}
/**
 * The host changes the room's code.
 */
export interface NewCode {
  id?: string | null;
  type: "new_code";
}
/**
 * The host changes the settings that are named, so a null differs from an absent field.
 */
export interface Configure {
  id?: string | null;
  unlisted?: boolean | null;
  generated_names?: boolean | null;
  allow_watchers?: boolean | null;
  show_boards?: boolean | null;
  board_delay?: number | null;
  allow_programs?: boolean | null;
  type: "configure";
  game?: string | null;
  seconds?: number | null;
  countdown?: number | null;
  seed?: string | null;
  locked?: boolean | null;
}
/**
 * The host stops racing, whichever of their connections has the seat. It resigns no run.
 */
export interface GiveUpSeat {
  id?: string | null;
  type: "give_up_seat";
}
/**
 * The host seats a bot.
 */
export interface AddBot {
  id?: string | null;
  type: "add_bot";
  strength: "easy" | "medium" | "hard";
}
/**
 * The host gives a player another name, in this room only.
 */
export interface Relabel {
  id?: string | null;
  type: "relabel";
  player: string;
  name: string;
}
/**
 * The host removes a racer or a watcher, or bans them from the room.
 */
export interface PutOut {
  id?: string | null;
  type: "remove" | "ban";
  player: string;
}
/**
 * The host lets a removed or banned player join again.
 */
export interface Readmit {
  id?: string | null;
  type: "readmit";
  player: string;
}
/**
 * The host gives the role to a racer.
 */
export interface HandOver {
  id?: string | null;
  type: "hand_over";
  player: string;
}
/**
 * Makes a club, which the sender owns.
 */
export interface CreateClub {
  id?: string | null;
  type: "create_club";
  name: string;
}
/**
 * Joins a club by its invite.
 */
export interface JoinClub {
  id?: string | null;
  type: "join_club";
  code: string;
}
/**
 * The owner renames the club.
 */
export interface RenameClub {
  id?: string | null;
  type: "rename_club";
  club: string;
  name: string;
}
/**
 * The owner changes the club's invite.
 */
export interface NewClubCode {
  id?: string | null;
  type: "new_club_code";
  club: string;
}
/**
 * The owner gives a member another name, in this club only. Null gives their own back.
 */
export interface RenameMember {
  id?: string | null;
  type: "rename_member";
  club: string;
  player: string;
  name: string | null;
}
/**
 * The owner removes a member, who cannot come back by the same invite.
 */
export interface RemoveMember {
  id?: string | null;
  type: "remove_member";
  club: string;
  player: string;
}
/**
 * The owner gives the club to a member.
 */
export interface HandOverClub {
  id?: string | null;
  type: "hand_over_club";
  club: string;
  player: string;
}
/**
 * Asks what club an invite is for, without joining it.
 */
export interface PreviewClub {
  id?: string | null;
  type: "preview_club";
  code: string;
}
/**
 * A member leaves a club, or its owner closes it for everybody.
 */
export interface QuitClub {
  id?: string | null;
  type: "leave_club" | "close_club";
  club: string;
}
/**
 * Opens an unlisted private room. The club's members are told, and it keeps the series.
 */
export interface OpenClubRoom {
  id?: string | null;
  type: "open_club_room";
  club: string;
  game: string;
}
/**
 * Schedules an event, with the sender as its host. `weekly_in` is an IANA time zone.
 */
export interface CreateEvent {
  id?: string | null;
  type: "create_event";
  title: string;
  starts_at: number;
  rounds: PlannedRound[];
  pause?: number | null;
  teams?: string[] | null;
  deal_teams?: boolean | null;
  club?: string | null;
  weekly_in?: string | null;
  show_boards?: boolean | null;
  board_delay?: number | null;
  unlisted?: boolean | null;
  allow_programs?: boolean | null;
}
/**
 * One round of an event. Without `seconds` it has its game's usual time.
 */
export interface PlannedRound {
  game: string;
  seconds?: number | null;
}
/**
 * Signs up for an event, and enters its room if that is open. `watch` does only the second.
 */
export interface JoinEvent {
  id?: string | null;
  event: string;
  type: "join_event";
  team?: string | null;
  watch?: boolean | null;
}
/**
 * Takes a sign-up back.
 */
export interface LeaveEvent {
  id?: string | null;
  event: string;
  type: "leave_event";
}
/**
 * The host gives an event another start. Without one, it starts now.
 */
export interface MoveEvent {
  id?: string | null;
  event: string;
  type: "move_event";
  starts_at?: number | null;
}
/**
 * The host cancels an event, and its later weeks unless told otherwise.
 */
export interface CancelEvent {
  id?: string | null;
  event: string;
  type: "cancel_event";
  this_week_only?: boolean | null;
}
/**
 * The host takes a player's place in an event away, for good.
 */
export interface RemoveFromEvent {
  id?: string | null;
  event: string;
  type: "remove_from_event";
  player: string;
}
/**
 * Asks for the server's time. Its answer waits for no commit, so it may overtake others.
 */
export interface Ping {
  id?: string | null;
  type: "ping";
}
/**
 * Who the connection is, and where their seat is.
 */
export interface Welcome {
  id?: string;
  type: "welcome";
  player: string;
  name: string;
  naming: "generated" | "chosen" | "fixed";
  moderator: boolean;
  program: boolean;
  token: string;
  now: number;
  room: string | null;
  racing: boolean;
  old_codes: string[];
  hosting: string | null;
  client: string;
  address: string | null;
}
/**
 * A moderator's action is done. `name` is the new one, after a `rename`.
 */
export interface Moderated {
  id?: string;
  type: "moderated";
  action:
    | "rename"
    | "ban"
    | "unban"
    | "void"
    | "unvoid"
    | "rename_club"
    | "close_club"
    | "rename_event"
    | "rename_teams"
    | "cancel_event";
  target: string;
  name: string | null;
}
/**
 * The server's time.
 */
export interface Pong {
  id?: string;
  type: "pong";
  now: number;
}
/**
 * A new recovery code.
 */
export interface Recovery {
  id?: string;
  type: "recovery";
  code: string;
}
/**
 * The player is gone, and the socket is about to close.
 */
export interface Erased {
  id?: string;
  type: "erased";
}
/**
 * A room as one connection may see it. `unranked` is of the race under way, or the next.
 */
export interface Room {
  id?: string;
  unranked: string | null;
  unranked_key: string | null;
  unranked_params: {
    [k: string]: string | number;
  } | null;
  type: "room";
  room: string;
  kind: "private" | "quick" | "daily" | "past_daily" | "challenge" | "event";
  mode: ModeTraits;
  phase: "lobby" | "countdown" | "racing" | "finished";
  game: string;
  version: string;
  seconds: number;
  countdown: number;
  seeded: boolean;
  locked: boolean;
  unlisted: boolean;
  generated_names: boolean;
  allow_watchers: boolean;
  show_boards: boolean;
  board_delay: number;
  allow_programs: boolean;
  host: string | null;
  owner: string | null;
  players: Seat[];
  count: number;
  large: boolean;
  put_out: Expelled[];
  watchers: Watcher[];
  round: number;
  series: string;
  now: number;
  code_changed?: boolean;
  lists_kept?: boolean;
  date?: string;
  gathers_until?: number;
  schedule?: RoomSchedule;
  race?: string;
  field?: number;
  programs?: string[];
  starts_at?: number;
  ends_at?: number;
  last_call?: number;
  commitment?: string;
}
/**
 * What is special about this kind of room.
 */
export interface ModeTraits {
  hosted: boolean;
  has_next_round: boolean;
  invitable: boolean;
  matchmade: boolean;
  resumable: boolean;
  leaderboard: ("daily" | "week" | "all") | null;
}
/**
 * A racer in a room. `racing` is false for a latecomer.
 *
 * Here and in results and records, `bot` is true of all that is no person, a `program` included.
 */
export interface Seat {
  player: string;
  name: string;
  bot: boolean;
  strength: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  program: boolean;
  away: boolean;
  racing: boolean;
}
/**
 * A player whom the host has removed or banned.
 */
export interface Expelled {
  player: string;
  name: string;
  banned: boolean;
}
/**
 * A player who is in the room without a seat.
 */
export interface Watcher {
  player: string;
  name: string;
}
/**
 * How far an event's room has got. The next round is due at `next_at`, unless it is `paused` by
 * the host or `waiting` for a racer.
 */
export interface RoomSchedule {
  event: string;
  rounds: number;
  played: number;
  next_at: number;
  paused: boolean;
  waiting: boolean;
}
/**
 * A change to the seats of a large room, or to its watchers. Only the host is told whose.
 */
export interface Roster {
  type: "roster";
  count: number;
  players?: Seat[];
  gone?: string[];
  watchers?: Watcher[];
  watchers_gone?: string[];
}
/**
 * The position of the connection's own run.
 */
export interface Board {
  id?: string;
  type: "board";
  n: number;
  score: number;
  done: boolean;
  view: {
    [k: string]: any;
  };
}
/**
 * The position of a run that the connection follows, as its racer saw it.
 */
export interface RivalBoard {
  id?: string;
  type: "rival_board";
  player: string;
  n: number;
  score: number;
  done: boolean;
  view: {
    [k: string]: any;
  };
}
/**
 * All those who can be followed.
 */
export interface Racers {
  id?: string;
  type: "racers";
  racers: Racer[];
}
/**
 * Somebody with a run in the race.
 */
export interface Racer {
  player: string;
  name: string;
}
/**
 * How the race stands. `gone` has the names of all racers in sight who have left the room.
 */
export interface Progress {
  type: "progress";
  rows: (
    | [string, number, number, boolean]
    | [string, number, number, boolean, number]
    | [string, number, number, boolean, number, string]
  )[];
  gone?: {
    [k: string]: string;
  };
  highlights?: Highlight[];
}
/**
 * What a racer has just done. `points` is a combo's gain, and else their score.
 */
export interface Highlight {
  kind: "lead" | "combo" | "won";
  player: string;
  name: string;
  points: number;
  won?: Outcome;
}
/**
 * How a run ended: English, key and values.
 */
export interface Outcome {
  outcome: string;
  outcome_key: string;
  outcome_params: {
    [k: string]: string | number;
  };
}
/**
 * A finished race. `seed` is null while the deal still counts for somebody.
 */
export interface Results {
  type: "results";
  race: string;
  game: string;
  version: string;
  seed: string | null;
  standings: Standing[];
  series: SeriesRow[];
}
/**
 * One run of a finished race.
 */
export interface Standing {
  outcome: string;
  outcome_key: string;
  outcome_params: {
    [k: string]: string | number;
  };
  unranked: string | null;
  unranked_key: string | null;
  unranked_params: {
    [k: string]: string | number;
  } | null;
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  program: boolean;
  score: number;
  n: number;
  ms: number;
  won: boolean;
}
/**
 * One player's total over a room's races. `gained` is its part from the latest one.
 */
export interface SeriesRow {
  rank: number;
  player: string;
  name: string;
  program: boolean;
  wins: number;
  points: number;
  gained: number;
}
/**
 * Why the connection is in no room any more.
 */
export interface Left {
  message: string;
  reason: string;
  params: {
    [k: string]: string | number;
  };
  type: "left";
}
/**
 * A refusal. `about` is the type of the refused message, and `n` that of a refused move.
 */
export interface Error {
  id?: string;
  message: string;
  reason: string;
  params: {
    [k: string]: string | number;
  };
  type: "error";
  code:
    | "bad_message"
    | "bad_name"
    | "bad_token"
    | "no_such_room"
    | "room_full"
    | "not_allowed"
    | "illegal_move"
    | "out_of_order"
    | "already_played"
    | "rate_limited"
    | "replaced"
    | "unavailable";
  about: string | null;
  n?: number;
  paused?: boolean;
}
/**
 * A club that the player is in, as it is after their command. `code` is its invite.
 */
export interface Club {
  id?: string;
  type: "club";
  club: string;
  name: string;
  code: string;
}
/**
 * What an invite is for. `club` is null unless the player is a member already.
 */
export interface ClubInvite {
  id?: string;
  type: "club_invite";
  name: string;
  size: number;
  club: string | null;
}
/**
 * The player has left the club, or closed it.
 */
export interface ClubLeft {
  id?: string;
  type: "club_left";
  club: string;
}
/**
 * A room has opened in one of the player's clubs. `name` is the club's.
 */
export interface ClubRoom {
  type: "club_room";
  club: string;
  name: string;
  room: string;
}
/**
 * An event, after a command for it. `team` is the sender's, in the answer to `join_event`.
 */
export interface EventReply {
  id?: string;
  type: "event";
  event: string;
  title: string;
  starts_at: number;
  phase: "scheduled" | "running" | "finished" | "cancelled";
  team: string | null;
}
/**
 * Every parameter of every route, so that each is checked in one way.
 *
 * Validation fills in those that have a default.
 */
export interface Query {
  game?: string;
  version?: string;
  board?: "daily" | "week" | "month" | "all" | "rating";
  date?: string;
  month?: string;
  player?: string;
  name?: string;
  club?: string;
  limit?: number;
  offset?: number;
  bots?: boolean;
  won?: boolean;
  compact?: boolean;
  moves?: string;
  url?: string;
}
/**
 * The answer of each route under /api/ that gives JSON.
 */
export interface Answers {
  games: GameList;
  lesson: Position;
  leaderboard: Leaderboard;
  daily: DailySummary;
  recent: RecentRuns;
  players: FoundPlayers;
  "players/{player}": Profile;
  "races/{race}/changes": Changes;
  hosted: Hosted;
  "series/{series}": Series;
  "races/{race}": Record;
  "races/{race}/replay": Replay;
  "races/{race}/debrief": Debrief;
  "races/{race}/challenges": ChallengeTable;
  challenges: ReceivedAttempts;
  clubs: OwnClubs;
  "clubs/{club}": ClubMonth;
  "clubs/{club}/day": ClubDay;
  "clubs/{club}/months": ClubMonths;
  "clubs/{club}/series": ClubSeriesList;
  events: EventList;
  "events/{event}": EventPage;
}
/**
 * The games on offer, in the order of the home page.
 */
export interface GameList {
  games: ListedGame[];
  withdrawn: ListedGame[];
  limits: Limits;
}
/**
 * A game's current version, and the older ones that are still installed, oldest first.
 */
export interface ListedGame {
  id: string;
  version: string;
  family: string;
  title: string;
  blurb: string;
  seconds: number;
  ranked: boolean;
  scored: boolean;
  rates_moves: boolean;
  tables: {
    [k: string]: any;
  };
  earlier: ListedVersion[];
}
/**
 * One version of a game, with the tables that its browser board looks up.
 */
export interface ListedVersion {
  id: string;
  version: string;
  family: string;
  title: string;
  blurb: string;
  seconds: number;
  ranked: boolean;
  scored: boolean;
  rates_moves: boolean;
  tables: {
    [k: string]: any;
  };
}
/**
 * A daily attempt's length, and the most moves in a challenged run and in a lesson.
 */
export interface Limits {
  daily_seconds: number;
  challenge_moves: number;
  lesson_moves: number;
}
/**
 * What the player sees after `n` moves.
 */
export interface Position {
  n: number;
  score: number;
  done: boolean;
  view: {
    [k: string]: any;
  };
}
/**
 * One page of a leaderboard, and the row of the player who was asked about.
 */
export interface Leaderboard {
  rows: LeaderboardRow[];
  total: number;
  me: LeaderboardRow | null;
  position: number | null;
}
/**
 * A player's place. On the rating leaderboard `score` is the rating.
 */
export interface LeaderboardRow {
  rank: number;
  player: string;
  name: string;
  score: number;
  ms: number;
  race: string;
  provisional?: boolean;
}
/**
 * One day's daily: how everybody did, and how far one player has got.
 */
export interface DailySummary {
  date: string;
  version: string;
  now: number;
  next_at: number;
  total: number;
  spread: ScoreRange[];
  me: LeaderboardRow | null;
  attempt: ("playing" | "done") | null;
  streak: number;
  closed: boolean;
  played: string[];
  open_attempt: string | null;
}
/**
 * How many players scored from `low` to `high`, both included.
 */
export interface ScoreRange {
  low: number;
  high: number;
  count: number;
}
/**
 * The latest runs of one game, newest first.
 */
export interface RecentRuns {
  rows: RecentRow[];
}
/**
 * A person's run in a public record.
 */
export interface RecentRow {
  outcome: string;
  outcome_key: string;
  outcome_params: {
    [k: string]: string | number;
  };
  race: string;
  version: string;
  at: number;
  player: string;
  name: string;
  score: number;
  n: number;
  won: boolean;
}
/**
 * The first players with a matching name. `more` says whether there are others.
 */
export interface FoundPlayers {
  rows: FoundPlayer[];
  more: boolean;
}
/**
 * A player whose name was searched for.
 */
export interface FoundPlayer {
  player: string;
  name: string;
  program: boolean;
}
/**
 * A player's page. `bests` and `ratings` are of current versions, `earlier` of older ones.
 */
export interface Profile {
  bests: PersonalBest[];
  ratings: RatingChart[];
  player: string;
  name: string;
  program: boolean;
  streak: number;
  earlier: Achievements;
  history: HistoryRow[];
  more: boolean;
}
/**
 * A player's row on the all-time leaderboard of one version of a game.
 */
export interface PersonalBest {
  rank: number;
  player: string;
  name: string;
  score: number;
  ms: number;
  race: string;
  provisional?: boolean;
  game: string;
  version: string;
}
/**
 * A player's rating in one version of a game. `history` pairs a time with the rating then.
 */
export interface RatingChart {
  game: string;
  version: string;
  rating: number;
  provisional: boolean;
  history: [number, number][];
}
/**
 * A player's bests and ratings in some versions of games.
 */
export interface Achievements {
  bests: PersonalBest[];
  ratings: RatingChart[];
}
/**
 * One of a player's finished runs. `public` says whether its record can be read yet.
 */
export interface HistoryRow {
  outcome: string;
  outcome_key: string;
  outcome_params: {
    [k: string]: string | number;
  };
  unranked: string | null;
  unranked_key: string | null;
  unranked_params: {
    [k: string]: string | number;
  } | null;
  race: string;
  game: string;
  version: string;
  kind: string;
  at: number;
  rank: number;
  racers: number;
  score: number;
  n: number;
  ms: number;
  public: boolean;
  daily: DayPlace | null;
}
/**
 * A daily's day, and the run's place on its leaderboard. An unranked run has no `rank`.
 */
export interface DayPlace {
  date: string;
  rank: number | null;
  total: number;
}
/**
 * What a race did for one racer. `best` says whether that run is their all-time best.
 */
export interface Changes {
  rating: RatingChange | null;
  best: boolean;
}
/**
 * A rating before and after a race.
 */
export interface RatingChange {
  before: number;
  after: number;
  provisional: boolean;
}
/**
 * One page of the series that a player has hosted, newest first.
 */
export interface Hosted {
  rows: HostedRow[];
  more: boolean;
}
/**
 * A series, as of the last race that the player hosted in it.
 */
export interface HostedRow {
  series: string;
  at: number;
  game: string;
  rounds: number;
  racers: number;
  unlisted: boolean;
}
/**
 * A room's finished races, and the tally over them with the best first.
 */
export interface Series {
  rounds: SeriesRound[];
  standings: SeriesRow[];
}
/**
 * One race of a series.
 */
export interface SeriesRound {
  race: string;
  game: string;
}
/**
 * One race, as it is downloaded and as `verify` reads it.
 */
export interface Record {
  format: number;
  race: string;
  game: string;
  version: string;
  seed: string;
  commitment: string;
  kind?: string | null;
  at?: number | null;
  seconds?: number | null;
  runs: RecordedRun[];
}
/**
 * What a record claims of one racer. The first release wrote no keys and no params.
 */
export interface RecordedRun {
  player: string;
  name: string;
  score: number;
  moves: [number, string][];
  rank?: number | null;
  bot?: boolean;
  program?: boolean;
  outcome?: string | null;
  outcome_key?: string | null;
  outcome_params?: {
    [k: string]: string | number;
  } | null;
  unranked?: string | null;
  unranked_key?: string | null;
  unranked_params?: {
    [k: string]: string | number;
  } | null;
}
/**
 * One run from its start.
 */
export interface Replay {
  frames: Frame[];
}
/**
 * A position, and the move that led to it. The first frame of a run has no move.
 */
export interface Frame {
  n: number;
  score: number;
  done: boolean;
  view: {
    [k: string]: any;
  };
  ms: number;
  move: string | null;
  appended?: {
    [k: string]: string;
  };
}
/**
 * A run's costliest mistakes, and a perfect run if the game has one.
 *
 * While a daily is `secret`, only its player gets this, without the perfect run.
 */
export interface Debrief {
  n: number;
  mistakes: Mistake[];
  solution: Frame[];
  secret?: boolean;
}
/**
 * A move that cost points, with the score and the view before it.
 */
export interface Mistake {
  n: number;
  ms: number;
  played: string;
  better: string;
  cost: number;
  score: number;
  view: {
    [k: string]: any;
  };
}
/**
 * One page of the attempts on one run, the best first, and the row of whoever asks.
 */
export interface ChallengeTable {
  rows: ChallengeRow[];
  more: boolean;
  me: ChallengeRow | null;
}
/**
 * An attempt's place among the challengers.
 */
export interface ChallengeRow {
  player: string;
  name: string;
  score: number;
  ms: number;
  race: string;
  at: number;
  beat: boolean;
  practised: boolean;
  rank: number;
}
/**
 * One page of the attempts on a player's runs, newest first.
 */
export interface ReceivedAttempts {
  rows: ReceivedAttempt[];
  more: boolean;
}
/**
 * An attempt on the player's run in the race `sent_race`, which scored `sent_score`.
 */
export interface ReceivedAttempt {
  player: string;
  name: string;
  score: number;
  ms: number;
  race: string;
  at: number;
  beat: boolean;
  practised: boolean;
  game: string;
  sent_race: string;
  sent_score: number;
}
/**
 * A player's clubs, in the order in which they joined.
 */
export interface OwnClubs {
  clubs: OwnClub[];
}
/**
 * One of a player's clubs: how many played a daily, their own places, and its newest room.
 */
export interface OwnClub {
  club: string;
  name: string;
  size: number;
  played: number;
  rank: number | null;
  month_rank: number | null;
  room: string | null;
}
/**
 * A club, and one month of one game's dailies. `counted` of them make a member's total.
 */
export interface ClubMonth {
  club: string;
  name: string;
  code: string;
  owner: string;
  members: ListedMember[];
  rooms: JoinableRoom[];
  game: string;
  version: string;
  versions: string[];
  month: string;
  today: string;
  counted: number;
  bots: boolean;
  table: ClubRow[];
  winners: {
    [k: string]: string[];
  };
}
/**
 * A member, and whether it is a declared program.
 */
export interface ListedMember {
  player: string;
  name: string;
  program: boolean;
}
/**
 * The code of a room that can still be joined, and when it was opened.
 */
export interface JoinableRoom {
  room: string;
  at: number;
}
/**
 * A member's month: the sum of their best dailies, and the score of each by its date.
 */
export interface ClubRow {
  player: string;
  name: string;
  rank: number;
  score: number;
  days: {
    [k: string]: number;
  };
}
/**
 * One daily among a club's members, best first.
 */
export interface ClubDay {
  version: string;
  rows: ClubDayRow[];
}
/**
 * A member's run of one daily.
 */
export interface ClubDayRow {
  player: string;
  name: string;
  rank: number;
  score: number;
  ms: number;
  race: string;
}
/**
 * The months before this one in which a member played, newest first.
 */
export interface ClubMonths {
  months: PastMonth[];
}
/**
 * Who led a month at its end, and with what total.
 */
export interface PastMonth {
  month: string;
  score: number;
  winners: ClubMember[];
}
/**
 * A member, under the name that they have in the club.
 */
export interface ClubMember {
  player: string;
  name: string;
}
/**
 * One page of a club's series, newest first.
 */
export interface ClubSeriesList {
  series: ClubSeries[];
  more: boolean;
}
/**
 * The races of one room that was opened from the club's page.
 */
export interface ClubSeries {
  series: string;
  at: number;
  rounds: number;
  leaders: SeriesLeader[];
}
/**
 * One of the first in a series, under the name that they raced with.
 */
export interface SeriesLeader {
  rank: number;
  player: string;
  name: string;
  program: boolean;
  points: number;
}
/**
 * Coming events, soonest first, and a page of finished ones, newest first.
 */
export interface EventList {
  coming: ComingEvent[];
  finished: FinishedEvent[];
  more: boolean;
}
/**
 * An event that is scheduled or running, and the viewer's part in it.
 */
export interface ComingEvent {
  event: string;
  title: string;
  starts_at: number;
  phase: "scheduled" | "running" | "finished" | "cancelled";
  open: boolean;
  hosting: boolean;
  signed_up: boolean;
}
/**
 * An event's result. `rank` is that of the player who was asked about, if they raced.
 */
export interface FinishedEvent {
  event: string;
  title: string;
  starts_at: number;
  phase: "scheduled" | "running" | "finished" | "cancelled";
  champions: Champion[];
  winning_teams: string[];
  rank: number | null;
  racers: number;
}
/**
 * One who has first place in an event, alone or shared.
 */
export interface Champion {
  player: string;
  name: string;
  program: boolean;
}
/**
 * An event. `room` is its room's code while that is open; `next` is a later week's event.
 */
export interface EventPage {
  event: string;
  title: string;
  starts_at: number;
  phase: "scheduled" | "running" | "finished" | "cancelled";
  now: number;
  opens_at: number;
  missed: boolean;
  host: string | null;
  club: EventClub | null;
  unlisted: boolean;
  pause: number;
  deal_teams: boolean;
  weekly_in: string | null;
  next: string | null;
  room: string | null;
  series: string | null;
  rounds: EventRound[];
  standings: EventStanding[];
  teams: TeamStanding[];
}
/**
 * The club that an event belongs to.
 */
export interface EventClub {
  club: string;
  name: string;
}
/**
 * `seconds` is null for the game's usual time, and `race` until the round has a result.
 */
export interface EventRound {
  game: string;
  seconds: number | null;
  race: string | null;
}
/**
 * A racer's total. Until a round has a result, these rows list who is coming.
 */
export interface EventStanding {
  rank: number;
  player: string;
  name: string;
  program: boolean;
  wins: number;
  points: number;
  gained: number;
  bot: boolean;
  team: string | null;
}
/**
 * A team's total, to two decimals. `gained` is its part from the latest round.
 */
export interface TeamStanding {
  rank: number;
  name: string;
  points: number;
  gained: number;
}
/**
 * Why a request is refused: in English, and as a key with its values.
 */
export interface ApiRefusal {
  error: string;
  reason: string;
  params: {
    [k: string]: string | number;
  };
  code?: "not_allowed";
  game?: string;
  date?: string;
}
