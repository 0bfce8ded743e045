from tests.support.games import lanterns  # noqa: F401
