from shared.ranking import Tally, ranks, series_points


def test_a_racer_gets_a_point_for_racing_and_one_for_each_racer_beaten():
    places = ranks([(5, 9), (7, 1), (5, 9), (5, 10), (-3, 0)])
    assert places == [2, 1, 2, 4, 5]
    assert series_points(places) == [3, 5, 3, 2, 1]


def test_a_tally_adds_up_under_the_latest_name():
    tally = Tally("Bo")
    tally.add("Bo", 3, won=True)
    tally.add("Bob", 1, won=False)
    assert tally == Tally("Bob", wins=1, points=4)
