"""Telling a room how its race stands, in as few writes as will do.

A write costs more than the move that caused it. So in a small room a racer's progress is sent
together with the answers to their own moves, and only those who are not moving get a write for it.
"""

from collections.abc import Collection, Iterable

from server.clock import NEVER, on_beat
from server.rooms.rules.commentary import Commentary, Highlight
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.rooms.runtime import frames
from server.rooms.runtime.subscriber import Subscriber
from server.store.commit.outbox import Outbox
from shared.ranking import merit, ranks

PACE = 265  # A little over a quarter of a second, since a batch can leave early or late.
SLOW_PACE = 2 * PACE  # For a large room; also how long progress waits for an answer to go with.
LEADERS, NEIGHBOURS, WATCHED = 5, 2, 20


class Progress:
    """The rows of one race under way, and who has still to be told of which."""

    __slots__ = (
        "_commentary",
        "_gone",
        "_highlights",
        "_latest",
        "_log",
        "_outbox",
        "_room",
        "due",
        "race",
    )

    def __init__(self, room: Room, race: Race, outbox: Outbox) -> None:
        self.race = race
        self.due = NEVER  # When `tick` should look again.
        self._room = room
        self._outbox = outbox
        entrants = race.entrants.values()
        # A row for each change, which is blanked when its lane changes again. So all that is news
        # to a subscriber is the end of the log. Entry 0 is a dummy, for a lane that has no row.
        self._log = [b"", *map(frames.progress_row, entrants)]
        self._latest = {each.lane: place for place, each in enumerate(entrants, 1)}
        self._gone = {each.player: each for each in entrants if not room.has_seat(each.player)}
        self._commentary: Commentary | None = None  # A race without watchers is spared it.
        # The latest of each kind, behind the length of the log when it came.
        self._highlights: dict[str, tuple[int, Highlight]] = {}

    def note(self, entrant: Entrant, now: int) -> None:
        log = self._log
        log[self._latest.get(entrant.lane, 0)] = b""
        self._latest[entrant.lane] = len(log)
        log.append(frames.progress_row(entrant))
        if self._commentary:
            self._note_highlight(self._commentary.of_run(entrant))
        if self.due == NEVER:
            self.due = now + PACE

    def _note_highlight(self, highlight: Highlight | None) -> None:
        if highlight:
            self._highlights[highlight.kind] = len(self._log), highlight

    def begin_commentary(self) -> None:
        self._commentary = self._commentary or Commentary(self.race)

    def note_seat(self, player: str, now: int) -> None:
        """A racer who leaves the room stays on the track, marked as gone."""
        entrant, gone = self.race.entrants.get(player), not self._room.has_seat(player)
        if entrant and gone != (player in self._gone):
            if gone:
                self._gone[player] = entrant
            else:
                del self._gone[player]
            self.note(entrant, now)

    def send_with_answer(self, mover: Subscriber, now: int) -> None:
        mover.moved_at = now
        if now >= mover.told_at + PACE and not self.race.large:
            self._tell_changes(mover, now)

    def catch_up(self, newcomer: Subscriber, now: int) -> None:
        newcomer.seen, newcomer.named = 0, ()
        newcomer.came_after = len(self._log)
        if newcomer.watching:
            self.begin_commentary()
        if self.race.large:
            self._tell_ranking([newcomer], now)
        else:
            self._tell_changes(newcomer, now)

    def tick(self, everyone: Collection[Subscriber], now: int) -> None:
        if self._commentary:
            self._note_highlight(self._commentary.of_lead())
        changes, large, lately = len(self._log), self.race.large, now - SLOW_PACE
        behind = [each for each in everyone if each.seen < changes]
        if behind and not large and _go_with_answers(everyone, lately):
            self.due = on_beat(now + SLOW_PACE)
            return
        if large:
            self._tell_ranking([each for each in behind if each.told_at <= lately], now)
        else:
            for each in behind:
                if each.told_at <= (lately if each.moved_at > lately else now - PACE):
                    self._tell_changes(each, now)
        self.due = NEVER if all(each.seen == changes for each in behind) else now + PACE

    def _tell_changes(self, subscriber: Subscriber, now: int) -> None:
        log, seen = self._log, subscriber.seen
        if seen == len(log):
            return
        # Pages draw the lanes in the order of the first message.
        rows = filter(None, log[seen:]) if seen else map(log.__getitem__, self._latest.values())
        if self._gone or subscriber.watching:
            self._send(subscriber, rows, self._gone.values(), now)
        else:  # Nearly every move comes here, so it is spared the rest.
            subscriber.seen, subscriber.told_at = len(log), now
            self._outbox.post(subscriber.client, frames.progress(rows))

    def _tell_ranking(self, subscribers: Collection[Subscriber], now: int) -> None:
        """Each is told of the leaders and their own neighbours, with the names that are new."""
        if not subscribers:
            return
        order = sorted(self.race.entrants.values(), key=lambda e: merit(e.run.score, e.run.ms))
        places = ranks([(entrant.run.score, entrant.run.ms) for entrant in order])
        rows = [frames.ranked_row(*pair) for pair in zip(order, places, strict=True)]
        names = [(entrant.player, entrant.name) for entrant in order]
        index = {entrant.player: i for i, entrant in enumerate(order)}
        for subscriber in subscribers:
            own = None if subscriber.watching else index.get(subscriber.client.player.id)
            shown = _in_sight(own, len(order))
            told = [
                rows[i]
                if names[i] in subscriber.named
                else frames.ranked_row(order[i], places[i], order[i].name)
                for i in shown
            ]
            subscriber.named = [names[i] for i in shown]
            gone = [order[i] for i in shown if order[i].player in self._gone]
            self._send(subscriber, told, gone, now)

    def _send(
        self, subscriber: Subscriber, rows: Iterable[bytes], gone: Collection[Entrant], now: int
    ) -> None:
        news = self._highlights_for(subscriber) if subscriber.watching else ()
        subscriber.seen, subscriber.told_at = len(self._log), now
        names = {each.player: each.name for each in gone} if gone else {}
        self._outbox.post(subscriber.client, frames.progress(rows, names, news))

    def _highlights_for(self, watcher: Subscriber) -> list[Highlight]:
        seen = max(watcher.seen, watcher.came_after)
        return [highlight for change, highlight in self._highlights.values() if change > seen]


def _go_with_answers(everyone: Collection[Subscriber], lately: int) -> bool:
    """Whether all have been told lately, and are likely to be told with their next move."""
    return all(each.moved_at > lately and each.told_at > lately for each in everyone)


def _in_sight(own: int | None, field: int) -> list[int]:
    """The positions that are shown to the racer at position `own`, or to a watcher."""
    if own is None:
        return list(range(min(WATCHED, field)))
    near = range(max(LEADERS, own - NEIGHBOURS), min(own + NEIGHBOURS + 1, field))
    return [*range(min(LEADERS, field)), *near]
