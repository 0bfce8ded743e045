"""A journey round the star: choosing an element, playing a round, and the score."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from shared.game import IllegalMove
from shared.games.moonpath.path import GOAL, LANDING, SPACES, START
from shared.games.moonpath.words import WORDS

ELEMENTS = ("fire", "water", "air", "earth")

# Luck goes by seat, so the choice of element cannot change it. A round takes a token a seat.
SEATS = range(len(ELEMENTS))
PLAYER, RIVALS = SEATS[0], SEATS[1:]

MARK_POINTS, COVER_POINTS, WIN_POINTS = 10, 5, 100

Marks = tuple[int | None, ...]  # For each space, the seat whose mark lies there.


class Turn(NamedTuple):
    token: str
    space: int
    covered: int | None  # The other seat whose mark lay there.


@dataclass(frozen=True, slots=True)
class Journey:
    hand: tuple[str, ...]
    pool: tuple[str, ...]  # Next first. Its order is the game's one secret.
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
        return [self.marks.count(seat) for seat in SEATS]

    @property
    def leaders(self) -> list[int]:
        impact = self.impact
        return [seat for seat in SEATS if impact[seat] == max(impact)]

    @property
    def covered(self) -> int:
        """How many rival marks the player has covered."""
        return sum(turn.covered is not None for turn in self.turns[PLAYER :: len(SEATS)])


def legal(journey: Journey) -> list[str]:
    if journey.over:
        return []
    return list(dict.fromkeys(journey.hand) if journey.elements else ELEMENTS)


def play(journey: Journey, move: str) -> Journey:
    if journey.over:
        raise IllegalMove(WORDS("moonpath.game_over"))
    if not journey.elements:
        if move not in ELEMENTS:
            raise IllegalMove(WORDS("moonpath.choose_element"))
        return replace(journey, elements=(move, *(other for other in ELEMENTS if other != move)))
    if move not in journey.hand:
        raise IllegalMove(WORDS("moonpath.not_in_hand", tokens=", ".join(legal(journey))))
    return _play_round(journey, move)


def _play_round(journey: Journey, token: str) -> Journey:
    hand, pool = list(journey.hand), list(journey.pool)
    slot = hand.index(token)
    for seat in SEATS:
        journey = take_turn(journey, seat, hand.pop(slot) if seat == PLAYER else pool.pop(0))
        if journey.winner is not None:
            break
    else:
        hand.insert(slot, pool.pop(0))  # The other tokens stay where the player's fingers are.
    journey = replace(journey, hand=tuple(hand), pool=tuple(pool))
    if journey.rounds_left == 0 and len(journey.leaders) == 1:
        return replace(journey, winner=journey.leaders[0])
    return journey


def take_turn(journey: Journey, seat: int, token: str) -> Journey:
    """Move one element, leaving hand and pool as they are."""
    places, marks = list(journey.places), list(journey.marks)
    space = places[seat] = LANDING[token][places[seat]]
    covered = None if marks[space] == seat else marks[space]
    winner = None
    if space != GOAL:
        marks[space] = seat
    elif journey.leaders == [seat]:
        winner = seat
    else:
        places[seat] = START
    turns = (*journey.turns, Turn(token, space, covered))
    return replace(journey, places=tuple(places), marks=tuple(marks), turns=turns, winner=winner)


def score(journey: Journey) -> int:
    return (
        MARK_POINTS * journey.marks.count(PLAYER)
        + COVER_POINTS * journey.covered
        + WIN_POINTS * (journey.winner == PLAYER)
    )
