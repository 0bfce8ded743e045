"""The four kinds of room, as each begins."""

from datetime import date

from server.accounts.names import distinct_name
from server.clock import SECOND
from server.protocol.inbound import Create, Refusal
from server.rooms.rules import race_flow
from server.rooms.rules.race import GHOST
from server.rooms.rules.result import DAILY_SECONDS
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Draw, Kind, Member, Room
from server.store.players import Player
from shared.game import AnyGame
from shared.games import Registry
from shared.record import Record

QUICK_GATHERS = 6 * SECOND
SHORT_COUNTDOWN = 3
MAX_GHOST_MOVES = 200  # A ghost is played out at once when its rival resigns, on the event loop.


class Founder:
    def __init__(self, games: Registry, draw: Draw) -> None:
        self.games = games
        self.draw = draw

    def private(self, order: Create, host: Player, now: int) -> Room:
        room = self._room("private", order.game, order.countdown or DEFAULT_COUNTDOWN, now)
        room.seconds, room.seed, room.host = order.seconds, order.seed, host.id
        member = Member(host.id, host.name, not order.watch, banned=host.banned, away_since=now)
        room.members[host.id] = member
        return room

    def quick(self, game: AnyGame, now: int) -> Room:
        room = self._room("quick", game.id, SHORT_COUNTDOWN, now)
        room.gathers_until = now + QUICK_GATHERS
        return room

    def daily(self, game: AnyGame, day: date, seed: str, player: Player, now: int) -> Room:
        room = self._room("daily", game.id, 0, now)
        room.seconds = DAILY_SECONDS
        race = race_flow.new_race(room, game, seed, now)
        race.day, race.begun = str(day), True
        race.enter(player.id, player.name)
        return room

    def challenge(self, record: Record, n: int, player: Player, now: int) -> Room:
        """A race against the record's one run. Both sides start after its first `n` moves."""
        rival, game = record.runs[0], self.games.find(record.game, record.version)
        if len(rival.moves) > MAX_GHOST_MOVES:
            cause = f"A run of more than {MAX_GHOST_MOVES} moves cannot be challenged."
            raise Refusal("not_allowed", cause)
        if n and not game.ranked:
            raise Refusal("not_allowed", game.why_no("second try from the middle of a run"))
        if n and n >= len(rival.moves):
            raise Refusal("not_allowed", f"That run has only {len(rival.moves)} moves.")
        opening = [(0, move) for _, move in rival.moves[:n]]
        skipped = rival.moves[n - 1][0] if n else 0

        room = self._room("challenge", record.game, SHORT_COUNTDOWN, now)
        room.seconds = record.seconds
        race = race_flow.new_race(room, game, record.seed, now)
        race.unranked = "A challenge is on a deal that is already known."
        race.enter(player.id, player.name).script = opening
        whose = "Earlier run" if rival.player == player.id else rival.name
        name = distinct_name(whose, [player.name])
        room.members[GHOST] = Member(GHOST, name, bot=True)
        ghost = race.enter(GHOST, name)
        ghost.bot = True
        rest = [(ms - skipped, move) for ms, move in rival.moves[n:]]
        race_flow.give_script(race, ghost, opening + rest)
        return room

    def _room(self, kind: Kind, game: str, countdown: int, now: int) -> Room:
        room = Room(self.draw()[:16], kind, game, active_at=now, countdown=countdown)
        room.games, room.draw = self.games, self.draw
        return room
