"""What must hold in every history."""

import json
from collections import Counter

from server.clock import day_of
from server.rooms.rules import stored as rows
from shared.run import Deal, Run
from tests.simulation.parts import SPELLING
from tests.support.servers import journalled


class Broken(Exception):
    pass


class Promises:
    def __init__(self, world):
        self.world = world
        self.disk = world.disk
        self.answered = {}  # By race and player: the longest run that a board has shown.
        self.results = {}  # By race: the standings that were told.
        self.last_seated = {}  # By player: the link that last took a seat, or the host's place.
        self.broken = []  # Answers are checked inside the writer, which must not be interrupted.

    def keep(self, holds, promise):
        if not holds:
            self.broken.append(promise)

    def stored_runs(self, race):
        """The moves of each player's run, from the record or else from the journal."""
        recorded = self.disk.rows("SELECT player, moves FROM runs WHERE race = ?", race)
        runs = {player: "".join(m for _, m in json.loads(moves)) for player, moves in recorded}
        journal = [(row[1], row[4]) for row in journalled(self.disk.rows) if row[0] == race]
        for (state,) in (
            [] if runs else self.disk.rows("SELECT state FROM rooms WHERE race = ?", race)
        ):
            for player, entrant in json.loads(state)["race"]["entrants"].items():
                runs[player] = "".join(move for lane, move in journal if lane == entrant["lane"])
        return runs

    def check_answer(self, visitor, message, frame):
        """At the very moment at which a frame leaves."""
        if message["type"] == "board":
            race, player = visitor.room["race"], visitor.player.id
            # Two tabs that had the seat in turn may get their answers in either order.
            told = message["view"]["played"], self.answered.get((race, player), "")
            shorter, played = sorted(told, key=len)
            self.keep(played.startswith(shorter), "an answered move stays in place")
            stored = self.stored_runs(race).get(player)
            self.keep(
                stored is not None and stored.startswith(played), "an answered move is stored"
            )
            self.answered[race, player] = played
        elif message["type"] == "results":
            told = sorted((s["player"], s["rank"], s["score"]) for s in message["standings"])
            self.keep(self.results.setdefault(message["race"], told) == told, "a result is final")
            self.keep(self.stored_result(message["race"]) == told, "a told result is stored")
        today = str(day_of(self.world.clock.now()))
        for runner in self.world.rooms.by_id.values():
            race = runner.room.race
            counts = race and (race.day == today or not race.finished)
            if counts and runner.room.kind != "challenge":
                self.keep(race.seed.encode() not in frame, "a seed that counts is secret")

    def stored_result(self, race):
        return sorted(self.disk.rows("SELECT player, rank, score FROM runs WHERE race = ?", race))

    def check_step(self):
        rooms = self.world.rooms.by_id.values()
        self.keep(not self.disk.rows("SELECT 1 FROM rooms WHERE node = 'parked'"), "no room fails")
        loose = """SELECT 1 FROM journal WHERE race IN (SELECT id FROM races)
            OR race NOT IN (SELECT race FROM rooms WHERE race IS NOT NULL)"""
        self.keep(not self.disk.rows(loose), "the journal holds only races under way")
        for runner in rooms:
            room = runner.room
            self.keep(room.host is None or room.host in room.members, "the host is in the room")
            self.keep(runner.broadcast.seated.keys() <= room.members.keys(), "a racer has a seat")
            for subscriber in runner.broadcast.everyone.values():
                player = subscriber.client.player.id
                banned = player in room.expelled and room.expelled[player].status == "banned"
                self.keep(not banned, "the banned stay out")
                self.keep(subscriber.client.link is subscriber, "a connection is in one room")
            for member in room.people():
                here = bool(runner.broadcast.of(member.player))
                self.keep(here == (member.away_since is None), "the roster says who is away")
            for player, entrant in room.race.entrants.items() if room.race else ():
                played = "".join(move for _, move in entrant.run.moves)
                answered = self.answered.get((room.race.id, player), "")
                self.keep(played.startswith(answered), "an answered move stays in place")
                times = [0, *(ms for ms, _ in entrant.run.moves), room.race.seconds * 1000 - 1]
                self.keep(times == sorted(times), "moves are in order and in time")
        if self.broken:
            raise Broken(self.broken[0])

    def check_detach(self, visitor, link, why):
        newest = self.last_seated.get(visitor.player.id)
        # A connection that replaces another in the same room is not inside yet.
        joining = any(v.busy and v.player.id == visitor.player.id for v in self.world.visitors)
        stays = why != "replaced" or link is not newest or joining
        self.keep(stays, "the newest connection has the seat")

    def check_at_rest(self):
        """When all that has happened is stored."""
        self.check_step()
        rooms = self.world.rooms.by_id
        places = {
            (member.player, room): member.races
            for room, runner in rooms.items()
            for member in runner.room.people()
            if member.seated_at
        }
        racers = {place for place, races in places.items() if races}
        stored = set(self.disk.rows("SELECT player, room FROM seats"))
        # A host who only watches may have a seat in another room.
        self.keep(racers <= stored <= places.keys(), "a player has one seat")
        for room, state in self.disk.rows("SELECT id, state FROM rooms"):
            held = json.loads(rows.dump(rooms[room].room)) | {"active_at": 0}
            self.keep(json.loads(state) | {"active_at": 0} == held, "a room is stored as it is")

    def check_time_left(self, before, now):
        for race, left in self.world.time_left(now).items():
            self.keep(left >= before.get(race, 0), "an outage costs nobody time")

    def check_end(self):
        """After everyone has gone and hours have passed."""
        for table in ("rooms", "seats", "tail", "journal", "attempts WHERE race IS NULL"):
            self.keep(not self.disk.rows(f"SELECT 1 FROM {table}"), f"nothing is left in {table}")
        self.keep(not self.world.rooms.by_id and not self.world.clock.alarms, "no room is left")
        for (race, player), played in self.answered.items():
            stored = self.stored_runs(race).get(player)
            self.keep(stored is not None and stored.startswith(played), "every run is recorded")
        for race, told in self.results.items():
            self.keep(self.stored_result(race) == told, "a result is stored once")
        dailies = Counter()
        runs = "SELECT player, day, seed, score, moves FROM runs JOIN races ON race = id"
        for player, day, seed, score, moves in self.disk.rows(runs):
            replayed = Run(Deal(SPELLING, json.loads(seed)), json.loads(moves))
            self.keep(replayed.score == score, "a record replays to its score")
            dailies[player, day] += day is not None
        self.keep(max(dailies.values(), default=0) <= 1, "a daily is one attempt")
        self.check_step()
