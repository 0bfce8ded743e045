"""A challenge: one unranked race on a recorded deal, against the ghost of a recorded run."""

from server.accounts.names import distinct_name
from server.accounts.player import Player
from server.clock import SECOND
from server.protocol.errors import Refusal
from server.rooms.rules import race_flow, ranked
from server.rooms.rules.game_choice import find_game, require_ranked
from server.rooms.rules.race import GHOST, Challenged
from server.rooms.rules.state import SHORT_COUNTDOWN, Member, Mode, Room, RoomFactory
from server.text import words
from shared.game import AnyGame
from shared.record import Record
from shared.run import TimedMove

MAX_GHOST_MOVES = 200  # A ghost is played out at once when its rival resigns, on the event loop.


class Challenge(Mode):
    """The mode of challenges."""

    kind = "challenge"
    fixed_field = True


CHALLENGE = Challenge()


def new_room(
    factory: RoomFactory,
    record: Record,
    n: int,
    player: Player,
    now: int,
    *,
    unlisted: bool = False,
) -> Room:
    """A race against the record's one run. Both sides start after its first `n` moves.

    It is `unlisted` if the record is, or a pupil's second try would show their class in public.
    """
    rival, game = record.runs[0], factory.games.find(record.game, record.version)
    find_game(factory.games, record.game)  # Refuses a game that is no longer on offer.
    if rival.program and not player.program:
        raise Refusal("not_allowed", words("challenge.program"))
    if len(rival.moves) > MAX_GHOST_MOVES:
        raise Refusal("not_allowed", words("challenge.too_long", most=MAX_GHOST_MOVES))
    if n:
        require_ranked(game, "play_only.second_try")
    if n and n >= len(rival.moves):
        raise Refusal("not_allowed", words("challenge.too_few_moves", moves=len(rival.moves)))
    opening = [(0, move) for _, move in rival.moves[:n]]
    moves = _timed_throughout(record, game)
    skipped_ms = moves[n - 1][0] if n else 0
    rest = [(ms - skipped_ms, move) for ms, move in moves[n:]]

    room = factory.new(CHALLENGE, record.game, SHORT_COUNTDOWN, now)
    room.seconds, room.unlisted = record.seconds, unlisted
    race = race_flow.new_race(room, game, record.seed, now)
    race.unranked = ranked.KNOWN_DEAL
    race.challenged = Challenged(record.race, rival.player, n, now)
    race.enter(player.id, player.name, program=player.program).script = opening
    name = distinct_name("Earlier run" if rival.player == player.id else rival.name, [player.name])
    room.members[GHOST] = Member(GHOST, name, bot=True)
    ghost = race.enter(GHOST, name)
    ghost.bot = True
    room.ghost_of = None if rival.player == player.id else rival.player
    race_flow.give_script(race, ghost, opening + rest)
    return room


def _timed_throughout(record: Record, game: AnyGame) -> list[TimedMove]:
    """The run's moves. Those that a second try began with have no time, so its ghost would start
    ahead: they are given a fair player's pace, and the whole is fitted into the race's time."""
    moves = record.runs[0].moves
    given = sum(ms == 0 for ms, _ in moves) if record.kind == CHALLENGE.kind else 0
    if not given:
        return moves
    paced = [(ms + min(n, given) * game.pace_ms, move) for n, (ms, move) in enumerate(moves, 1)]
    took, limit = paced[-1][0], (record.seconds or game.seconds) * SECOND - 1
    return paced if took <= limit else [(ms * limit // took, move) for ms, move in paced]
