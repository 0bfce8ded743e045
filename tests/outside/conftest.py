from tests.support.games import impatient, lanterns  # noqa: F401
