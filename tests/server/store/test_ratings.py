"""Ratings as they are stored, and the index of names."""

import random

from server.store import jobs
from server.store.accounts import moderation, name_search, players
from server.store.rankings import leaderboards, ratings, rerating
from server.text import words
from shared.skill import EVIDENCE_TO_SETTLE, NEWCOMER
from tests.server.store.results import GAME, do_chores, join, listed, moderate, store_race


async def histories(db, people):
    return [await db.read(ratings.history, player, GAME) for player in people]


async def found(db, text):
    rows, _ = await db.read(name_search.find, text)
    return [row.player for row in rows]


async def test_races_with_bots_settle_a_rating_which_then_stands_above_any_provisional_one(db):
    await join(db, "weak", "lucky")
    await store_race(db, {"lucky": (30, 1), "bot-1": (20, 1)})
    for race in range(1, EVIDENCE_TO_SETTLE + 1):
        await store_race(db, {"weak": (10, 1), "bot-1": (20, 1)})
        ((*_, latest),) = await histories(db, ["weak"])
        assert latest.skill.provisional == (race < EVIDENCE_TO_SETTLE)
    (first, low), (second, high) = [(who, score) for _, who, score in await listed(db, "rating")]
    assert (first, second) == ("weak", "lucky")
    assert ratings.of_entry(low) == (latest.skill.rating, False)
    assert ratings.of_entry(high)[0] > NEWCOMER > latest.skill.rating


async def test_a_room_of_200_is_rated_in_order_with_nobody_far_adrift(db):
    everyone = [f"p{n:03}" for n in range(200)]
    await join(db, *everyone)
    await store_race(db, {player: (1000 - n, 1) for n, player in enumerate(everyone)})
    rating = {who: ratings.of_entry(score)[0] for _, who, score in await listed(db, "rating")}
    first, upper, middle, lower, last = (rating[everyone[n]] for n in (0, 50, 100, 150, 199))
    assert 1100 > first > upper > middle > lower > last > 900


async def test_a_rebuild_gives_what_the_finishes_gave_during_an_erasure_and_after_it(db):
    luck, people = random.Random(3), [f"p{n}" for n in range(30)]
    await join(db, "leaver", *people)
    for size in (1, 2, 30, 3, 1, 30, 2, 2, 1, 3, 2, 2):
        field = ["leaver", *luck.sample(people, size), *["bot-1"] * luck.randrange(2)]
        await store_race(db, {player: (luck.randrange(20), 1) for player in field})
    live = await histories(db, people)

    async def rate_all_again(tx):
        await tx.run("DELETE FROM ratings WHERE player != 'leaver'")
        await jobs.begin(tx, rerating.JOB, "game@1", rerating.step, state=0)

    await db.write(moderation.erase, "leaver")
    for _ in ("while their runs are there", "once they are gone"):
        await db.write(rate_all_again)
        await do_chores(db)
        assert await histories(db, people) == live
    assert await histories(db, ["leaver"]) == [[]]


async def test_a_name_is_found_by_the_start_of_any_word_whatever_its_case_and_accents(db):
    await join(db, "a", "b", "c")
    await store_race(db, {"a": (1, 1), "b": (2, 1), "c": (3, 1)})
    for player, name in {"a": "Zoë van Öst", "b": "Osteria", "c": "100%_ 小明"}.items():
        await db.write(players.rename, player, name)
    expected = {"zoe": "a", " VAN  o": "a", "ost": "ab", "oste": "b", "小": "c", "100%": "c"}
    expected |= {"%": "", "_": "", "a": "", "\0": "", "\u0301": "", "steria": ""}
    assert {text: "".join(await found(db, text)) for text in expected} == expected


async def test_only_those_on_a_public_leaderboard_are_found(db):
    await join(db, "ann", "anna", "annie", "anne")
    await store_race(db, {"ann": (1, 1), "anna": (1, 1)})
    await store_race(db, {"annie": (1, 1)}, unranked=words("unranked.unlisted"))
    await db.write(players.rename, "annie", "Ann Too")
    assert await found(db, "ann") == ["ann", "anna"]
    await moderate(db, moderation.set_banned, "ann", True)
    assert await found(db, "ann") == ["anna"]
    await moderate(db, moderation.set_banned, "ann", False)
    await moderate(db, moderation.replace_name, "anna", "Calm Owl")
    assert (await found(db, "ann"), await found(db, "owl")) == (["ann"], ["anna"])
    await db.write(moderation.erase, "anna")
    assert await found(db, "owl") == []
    assert await db.read(leaderboards.place_of, "game/all", "anna") is None


async def test_a_search_gives_so_many_and_says_that_there_are_more(db):
    everyone = [f"p{n}" for n in range(name_search.MOST_FOUND + 1)]
    await join(db, *everyone)
    await store_race(db, dict.fromkeys(everyone, (1, 1)))
    rows, more = await db.read(name_search.find, "p")
    assert (len(rows), more) == (name_search.MOST_FOUND, True)
    assert (await db.read(name_search.find, "p20"))[1] is False
