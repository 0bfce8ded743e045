"""A room as its stored row, and back. The row holds all of a room but its moves.

A new field needs a default. Any other change to the fields needs a step in `_upgrade`.
"""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter
from pydantic_core import from_json

from server.rooms.rules.modes import MODES
from server.rooms.rules.naming import REMOVED_NAME
from server.rooms.rules.ranked import reason_of_sentence
from server.rooms.rules.state import SMALL_ROOM, Room, RoomFactory
from shared.game import Json
from shared.registry import Registry
from shared.run import Deal, Run, TimedMove

Moves = Mapping[tuple[str, int], Sequence[TimedMove]]  # By race and lane.

_row = TypeAdapter(Room)


def dump(room: Room) -> str:
    return _row.dump_json(room).decode()


def load(state: str, code: str) -> Room:
    """A room to look at. It cannot be run until `restore` has given it its games and moves."""
    fields = from_json(state)
    if "format" not in fields:
        _upgrade(fields)
    room = _row.validate_python(fields)
    room.code, room.mode = code, MODES[room.kind]
    return room


def check_games(room: Room, games: Registry) -> None:
    """Raises `UnknownGame` unless all that the room is playing, or is to play, is installed."""
    if room.race:
        games.find(room.race.game, room.race.version)
    rounds = room.schedule.rounds[room.schedule.played :] if room.schedule else ()
    for game in (room.game, *(coming.game for coming in rounds)):
        games.require(game)


def restore(room: Room, moves: Moves, factory: RoomFactory) -> None:
    """Play the journal again. Raises `UnknownGame` if the room's game is not installed."""
    room.games, room.draw, room.rude = factory.games, factory.draw, factory.rude
    check_games(room, room.games)
    if race := room.race:
        race.deal = Deal(room.games.find(race.game, race.version), race.seed)
        for entrant in race.entrants.values():
            entrant.run = Run(race.deal, moves.get((race.id, entrant.lane), ()))
            entrant.stopped |= entrant.run.done


def _upgrade(room: Json) -> None:
    """Bring a row of format 1, which has no `format`, up to date."""
    race = room["race"]
    room["expelled"] = room.pop("outcasts")
    room["owner"] = room["host"]
    room["labels"] = {
        player: {"name": person["name"], "source": "owner"}
        for player, person in (room["expelled"] | room["members"]).items()
        if person["relabelled"]
    }
    if room.pop("seed_used") and (race["finished"] or race["seed"] != room["seed"]):
        room["seed"] = None
    if race:
        race["unranked"] = race["unranked"] and reason_of_sentence(race["unranked"])
        race["lanes_given"] = race.pop("seats_given")
        race["large"] = len(race["entrants"]) > SMALL_ROOM
        for entrant in race["entrants"].values():
            entrant["lane"] = entrant.pop("seat")
            if entrant["removed"]:
                entrant["name"] = REMOVED_NAME
