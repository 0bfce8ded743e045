"""The rules: choosing an element, playing a round, and the score."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from shared.game import IllegalMove
from shared.games.moonpath.path import GOAL, LANDING, SPACES, START
from shared.games.moonpath.words import WORDS

ELEMENTS = ("fire", "water", "air", "earth")

# Tokens are drawn by seat, one each a round, so the choice of element does not change them.
SEATS = range(len(ELEMENTS))
PLAYER, RIVALS = SEATS[0], SEATS[1:]

MARK_POINTS, COVER_POINTS = 10, 5

Marks = tuple[int | None, ...]  # For each space, the seat whose mark lies there.


class Win(NamedTuple):
    """What a win scores."""

    points: int
    per_round_left: int = 0  # A win on the goal ends the game, and with it the chance to score.

    def worth(self, rounds_left: int) -> int:
        return self.points + self.per_round_left * rounds_left


class Step(NamedTuple):
    """A move that a rival has yet to make."""

    token: str
    space: int


class Turn(NamedTuple):
    """One element's move: the token played, and the space that it led to."""

    token: str
    space: int
    covered: int | None  # The other seat whose mark lay there.


@dataclass(frozen=True, slots=True)
class MoonpathState:
    """A position. The player has seat 0 and the rivals the other three."""

    hand: tuple[str, ...]
    pool: tuple[str, ...]  # Next first. Its order is secret, except for what `coming` tells.
    foresight: int  # For how many rounds the rivals' tokens are in sight.
    win: Win
    elements: tuple[str, ...] = ()  # By seat, once the player has chosen.
    places: tuple[int, ...] = (START,) * len(SEATS)
    marks: Marks = (None,) * len(SPACES)
    turns: tuple[Turn, ...] = ()  # Seat by seat, round after round.
    winner: int | None = None

    @property
    def rounds_left(self) -> int:
        return len(self.pool) // len(SEATS)

    @property
    def over(self) -> bool:
        return self.winner is not None or self.rounds_left == 0

    @property
    def impact(self) -> list[int]:
        """How many marks each seat has on the path."""
        return [self.marks.count(seat) for seat in SEATS]

    @property
    def leaders(self) -> list[int]:
        impact = self.impact
        return [seat for seat in SEATS if impact[seat] == max(impact)]

    @property
    def covered(self) -> int:
        """How many rival marks the player has covered."""
        return sum(turn.covered is not None for turn in self.turns[PLAYER :: len(SEATS)])


def coming(state: MoonpathState) -> list[list[Step]]:
    """What the rivals will play in each round in sight. The deal must keep them off the goal."""
    if state.over:
        return []
    places, rounds = [state.places[rival] for rival in RIVALS], []
    for first in range(0, min(state.foresight, state.rounds_left) * len(SEATS), len(SEATS)):
        tokens = state.pool[first : first + len(RIVALS)]
        places = [LANDING[token][place] for token, place in zip(tokens, places, strict=True)]
        rounds.append(list(map(Step, tokens, places)))
    return rounds


def legal(state: MoonpathState) -> list[str]:
    if state.over:
        return []
    return list(dict.fromkeys(state.hand) if state.elements else ELEMENTS)


def play(state: MoonpathState, move: str) -> MoonpathState:
    if state.over:
        raise IllegalMove(WORDS("moonpath.game_over"))
    if not state.elements:
        if move not in ELEMENTS:
            raise IllegalMove(WORDS("moonpath.choose_element"))
        return replace(state, elements=(move, *(other for other in ELEMENTS if other != move)))
    if move not in state.hand:
        raise IllegalMove(WORDS("moonpath.not_in_hand", tokens=", ".join(legal(state))))
    return _play_round(state, move)


def _play_round(state: MoonpathState, token: str) -> MoonpathState:
    hand, pool = list(state.hand), list(state.pool)
    slot = hand.index(token)
    for seat in SEATS:
        state = take_turn(state, seat, hand.pop(slot) if seat == PLAYER else pool.pop(0))
        if state.winner is not None:
            break
    else:
        hand.insert(slot, pool.pop(0))  # In the same slot, so the others do not move on screen.
    state = replace(state, hand=tuple(hand), pool=tuple(pool))
    if state.rounds_left == 0 and len(state.leaders) == 1:
        return replace(state, winner=state.leaders[0])
    return state


def take_turn(state: MoonpathState, seat: int, token: str) -> MoonpathState:
    """Move one element, leaving hand and pool as they are."""
    places, marks = list(state.places), list(state.marks)
    space = places[seat] = LANDING[token][places[seat]]
    covered = None if marks[space] == seat else marks[space]
    winner = None
    if space != GOAL:
        marks[space] = seat
    elif state.leaders == [seat]:
        winner = seat
    else:
        places[seat] = START
    turns = (*state.turns, Turn(token, space, covered))
    return replace(state, places=tuple(places), marks=tuple(marks), turns=turns, winner=winner)


def score(state: MoonpathState) -> int:
    return (
        MARK_POINTS * state.marks.count(PLAYER)
        + COVER_POINTS * state.covered
        + state.win.worth(state.rounds_left) * (state.winner == PLAYER)
    )
