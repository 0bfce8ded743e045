"""Teams, the weekly repeat and the calendar file, on plain values."""

from datetime import UTC, datetime, timedelta
from itertools import combinations

import icalendar
import pytest
from dateutil.rrule import rrulestr

from server.events import rules
from server.events.calendar import calendar_file
from server.events.rules import Event, Plan, SignUp, Weekly
from server.protocol.errors import Refusal
from server.rooms.rules.state import Round
from shared.ranking import series_points

ROUNDS = (Round("chessmith", None),)
THREE_TEAMS = Plan(ROUNDS, 5, ("Red", "Blue", "Green"))


def ms(*utc):
    return int(datetime(*utc, tzinfo=UTC).timestamp() * 1000)


def test_teams_are_dealt_evenly_around_those_who_chose():
    teams = [0, 0, 0]
    for _ in range(7):
        teams.append(rules.team_for(THREE_TEAMS, None, None, teams))
    assert [teams.count(team) for team in range(3)] == [4, 3, 3]


@pytest.mark.parametrize(
    ("came", "movable", "moved"),
    [
        ("a0 b0 c1 d2", "abcd", {}),
        ("a0 b0 c0 d0 e1", "dcba", {"d": 2, "c": 1}),
        ("a0 b0 c0 d1 e1", "e", {"e": 2}),  # The largest team was chosen by all its racers.
        ("a0 b0 c0", "", {}),
    ],
)
def test_evening_out_moves_as_few_as_it_must_and_only_those_it_may(came, movable, moved):
    racers = {each[0]: int(each[1]) for each in came.split()}
    assert rules.even_out(3, racers, list(movable)) == moved


def test_a_team_can_be_changed_only_before_racing_and_only_if_teams_are_chosen():
    assert rules.team_for(THREE_TEAMS, "Blue", SignUp(0), []) == 1
    assert rules.team_for(THREE_TEAMS, None, SignUp(2), [2, 2]) == 2
    assert rules.team_for(THREE_TEAMS, "Red", SignUp(0, raced=True), []) == 0
    dealt = Plan(ROUNDS, 5, ("Red", "Blue"), deal_teams=True)
    for plan, own in [(THREE_TEAMS, SignUp(0, raced=True)), (dealt, None), (Plan(ROUNDS, 5), None)]:
        with pytest.raises(Refusal):
            rules.team_for(plan, "Blue", own, [])


@pytest.mark.parametrize("small", [1, 2, 3])
def test_over_all_finishing_orders_a_small_team_scores_and_wins_as_much_as_a_large_one(small):
    points, leads = series_points(range(1, 9)), []
    for places in combinations(range(8), small):
        runs = [(0 if place in places else 1, points[place]) for place in range(8)]
        few, many = rules.team_points(2, [rules.team_round(2, runs)])
        leads.append(few - many)
    assert sum(leads) == 0
    assert sum(lead > 0 for lead in leads) == sum(lead < 0 for lead in leads) > 0


@pytest.mark.parametrize(
    ("zone", "starts"),
    [
        ("Europe/Berlin", [(2027, 3, 23, 18), (2027, 3, 30, 17), (2027, 4, 6, 17)]),
        ("America/New_York", [(2027, 11, 2, 23), (2027, 11, 10, 0), (2027, 11, 17, 0)]),
        # 02:30 does not exist in the second week, and is back in the third.
        ("Europe/Berlin", [(2027, 3, 21, 1, 30), (2027, 3, 28, 1, 30), (2027, 4, 4, 0, 30)]),
    ],
)
def test_a_weekly_event_keeps_its_local_time(zone, starts):
    week = Weekly.beginning(ms(*starts[0]), zone)
    for start in starts:
        assert week.starts_at == ms(*start)
        week = week.following(week.starts_at, "finished")


def test_a_weekly_event_skips_the_weeks_of_an_outage_and_stops_when_nobody_comes():
    week = Weekly.beginning(ms(2027, 1, 5, 18), "UTC")
    assert week.following(ms(2027, 1, 27), "missed").starts_at == ms(2027, 2, 2, 18)
    for ending in ["missed"] * 3 + ["finished"] + ["missed"] * 3:
        week = week.following(week.starts_at, ending)
    assert week.following(week.starts_at, "missed") is None


@pytest.mark.parametrize(
    "zone", ["Mars/Olympus", "", "../etc/passwd", "Europe", "a\0b", "zone.tab"]
)
def test_an_unknown_zone_is_refused(zone):
    with pytest.raises(Refusal):
        Weekly.beginning(0, zone)


def test_the_calendar_of_a_weekly_event_repeats_in_its_zone_and_shows_a_moved_week():
    usual, title = ms(2027, 3, 23, 18), "Cup; BEGIN:VEVENT, \\ كأس"
    plan = Plan(ROUNDS, 5, weekly=Weekly.beginning(usual, "Europe/Berlin"))
    event = Event("b", title, "ann", "club", usual + 3_600_000, True, plan, "a")
    calendar = icalendar.Calendar.from_ical(calendar_file(event, timedelta(minutes=9), None, 0))
    every_week, moved = calendar.events
    assert (every_week["summary"], every_week["uid"]) == (title, moved["uid"])
    assert not calendar.get_missing_tzids()
    weeks = rrulestr(every_week["rrule"].to_ical().decode(), dtstart=every_week.start)
    assert weeks[1] == datetime(2027, 3, 30, 17, tzinfo=UTC)
    assert moved["recurrence-id"].dt == every_week.start
    assert moved.start == datetime(2027, 3, 23, 19, tzinfo=UTC)
