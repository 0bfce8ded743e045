from collections import Counter
from itertools import permutations

from shared.dice import Dice


def test_rolls_never_change():
    """Every stored record depends on these."""
    dice = Dice("sameboard")
    assert dice.below(1_000_000, "lane", 7, 3) == 727911
    assert dice.below(2**64) == 9826932503505827428
    assert dice.pick("abcdefgh", "tile", "c3") == "g"
    assert dice.shuffled(range(8), "pool") == [2, 1, 5, 6, 7, 0, 3, 4]
    assert Dice("鍛冶屋").below(1_000_000, "é") == 159820


def test_a_roll_does_not_depend_on_earlier_rolls():
    used = Dice("seed")
    used.shuffled(range(50), "something else")
    assert used.below(10**9, "lane", 7) == Dice("seed").below(10**9, "lane", 7)


def test_each_seed_and_label_has_its_own_luck():
    labels = [(), ("a",), ("b",), ("a", 1), ("a", 1, 2), ("a", 12), ("a1",), (1, "a")]
    seeds = ["", "a", "A", "é" * 500]
    rolls = {Dice(seed).below(2**60, *label) for seed in seeds for label in labels}
    assert len(rolls) == len(seeds) * len(labels)


def test_repeating_an_option_gives_it_weight():
    picks = Counter(Dice("seed").pick("aaab", n) for n in range(4000))
    assert 2900 < picks["a"] < 3100


def test_every_order_of_a_shuffle_is_as_likely():
    orders = Counter(tuple(Dice("seed").shuffled("abc", n)) for n in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())


def test_a_shuffle_leaves_its_argument_alone():
    deck = list(range(10))
    assert Dice("seed").shuffled(deck) != deck
    assert deck == list(range(10))
