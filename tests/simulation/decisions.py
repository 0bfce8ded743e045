"""What must hold of a host's decisions, whatever the others do.

A decision counts from its answer, as it does for a real host: one that has no answer yet may be
lost in a crash, or not.
"""

from collections import defaultdict
from itertools import count

from server.rooms.rules.naming import REMOVED_NAME
from server.store.races import records
from tests.simulation.parts import GAMES


def subject_of(command):
    """What a command decides on, and how."""
    match command:
        case {"type": "relabel", "player": player, "name": name}:
            return ("name", player), name
        case {"type": "remove" | "ban" | "readmit" as type, "player": player}:
            return ("banned", player), type == "ban" or None
        case {"type": "hand_over", "player": player}:
            return ("owner", None), player
        case {"type": "configure", "unlisted": unlisted}:
            return ("unlisted", None), unlisted
    return None, None


class Decisions:
    def __init__(self, world):
        self.world = world
        self.keep = world.promises.keep
        self.ids = count()
        self.made = defaultdict(dict)  # By room and subject: what its owner last decided.
        self.awaited = {}  # By room and subject: the id and the value of the newest command.
        self.insiders = defaultdict(set)  # By room: its members and owner at the last look.
        self.may_know = defaultdict(set)  # By code: who had a seat under it, or typed it.

    def rooms(self):
        return self.world.rooms.by_id.values()

    def send(self, visitor, command):
        room, (subject, value) = visitor.link.runner.room, subject_of(command)
        request = str(next(self.ids))
        if subject and visitor.player.id == room.owner:
            self.made[room.id].pop(subject, None)
            self.awaited[room.id, subject] = request, value
        visitor.send(id=request, **command)

    def check_answer(self, visitor, message):
        if message["type"] != "room":
            return
        player, series = visitor.player.id, message["series"]
        if message.get("id") == "create" and (series, ("owner", None)) not in self.awaited:
            self.made[series]["owner", None] = player
        for (room, subject), (request, value) in self.awaited.items():
            if request == message.get("id") and value is not None:
                self.made[room][subject] = value
                self.world.seen["decisions"] += 1
        if message["room"] not in self.may_know:  # It may have been changed again already.
            self.may_know[message["room"]] |= self.insiders[series]
        self.note_insiders()
        if message["kind"] == "private" and message["room"]:
            known = player in self.may_know[message["room"]]
            self.keep(known, "a new code reaches only the host and seated racers")
        if player != message["host"]:
            hidden = not (message["put_out"] or message["watchers"])
            self.keep(hidden, "only the host is told who watches and who was put out")

    def note_insiders(self):
        for room in (runner.room for runner in self.rooms()):
            now = {*room.members, room.owner}
            # The code may have changed before somebody left, within one step.
            changed = room.code not in self.may_know
            self.may_know[room.code] |= now | (self.insiders[room.id] if changed else set())
            self.insiders[room.id] = now

    def check_step(self):
        self.note_insiders()
        for runner in self.rooms():
            room = runner.room
            if runner.broadcast.of(room.owner):
                self.keep(room.host == room.owner, "an owner who is here is the host")
            elif room.host:
                self.world.seen["steps with a stand-in"] += room.host != room.owner
            for (what, player), value in self.made[room.id].items():
                entrant = room.race.entrants.get(player) if room.race else None
                shown = (room.members.get(player), entrant, room.tallies.get(player))
                names = {each.name for each in shown if each}
                if what == "name":
                    self.keep(names <= {value, REMOVED_NAME}, "the host's name for a player holds")
                elif what == "banned":
                    out = not runner.broadcast.of(player) and names <= {REMOVED_NAME}
                    self.keep(out, "a ban holds, and hides the name")
                else:
                    self.keep(getattr(room, what) == value, f"only the owner changes '{what}'")

    async def check_at_rest(self):
        disk, now = self.world.disk, self.world.clock.now()
        listed = "SELECT 1 FROM bests JOIN races ON races.id = race WHERE unlisted = 1"
        self.keep(not disk.rows(listed), "an unlisted race is on no leaderboard")
        for runner in self.rooms():
            room, race = runner.room, runner.room.race
            if not room.mode.hosted:
                continue
            present = {each.client.player.id for each in runner.broadcast.everyone.values()}
            for host in runner.broadcast.of(room.host):
                seen = (*host.client.room["players"], *host.client.room["watchers"])
                unseen = present - {room.host, *(each["player"] for each in seen)}
                self.keep(not unseen, "the host sees everyone who is here")
            stored = records.tallies(await disk.read(records.series, room.id))
            names = {player: tally.name for player, tally in room.tallies.items()}
            same = names == {player: tally.name for player, tally in stored}
            self.keep(same, "the series and its sheet have the same names")
            if race and race.finished and race.entrants:
                record = await disk.read(records.record, GAMES, race.id, now)
                podium = {player: entrant.name for player, entrant in race.entrants.items()}
                same = podium == {run.player: run.name for run in record.runs}
                self.keep(same, "the podium and the record have the same names")
