"""The path of 97 moons, the tokens, and where each token leads."""

START, GOAL = 0, 96
SPACES = range(START, GOAL + 1)

PHASES = (
    "new",
    "waxing-crescent",
    "first-quarter",
    "waxing-gibbous",
    "full",
    "waning-gibbous",
    "last-quarter",
    "waning-crescent",
)

FULL_MOONS = {
    4: ("capricorn", "saturn"),
    12: ("aquarius", "uranus"),
    20: ("pisces", "neptune"),
    28: ("aries", "mars"),
    36: ("taurus", "venus"),
    44: ("gemini", "mercury"),
    52: ("cancer", "moon"),
    60: ("leo", "sun"),
    68: ("virgo", "mercury"),
    76: ("libra", "venus"),
    84: ("scorpio", "pluto"),
    92: ("sagittarius", "jupiter"),
}

# A token for all that the path shows: each space's phase, each full moon's sign and planet.
POOL = (
    *(PHASES[space % len(PHASES)] for space in SPACES),
    *(token for pair in FULL_MOONS.values() for token in pair),
)
TOKENS = tuple(dict.fromkeys(POOL))


def _landing(token: str, origin: int) -> int:
    if token in PHASES:
        steps = (PHASES.index(token) - origin - 1) % len(PHASES) + 1
        return min(origin + steps, GOAL)
    homes = (space for space, pair in FULL_MOONS.items() if token in pair)
    return min(homes, key=lambda home: (abs(home - origin), home))


# LANDING[token][origin] is the space that the token leads to.
LANDING = {token: tuple(_landing(token, origin) for origin in SPACES) for token in TOKENS}
