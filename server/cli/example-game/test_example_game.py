"""Run these with `python -m unittest` in this folder, or with pytest."""

import unittest

from example_game import GAME, GAMES

from sameboard import Dice, check_game


class Rules(unittest.TestCase):
    def test_a_press_switches_a_light_and_its_neighbours(self) -> None:
        before = GAME.deal(Dice("any seed"))
        after = GAME.play(before, "a1")
        self.assertEqual(before.lit ^ after.lit, {"a1", "a2", "b1"})

    def test_every_promise_to_the_server_is_kept(self) -> None:
        for game in GAMES:
            self.assertEqual(check_game(game, seeds=1), [])
