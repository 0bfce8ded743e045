from server.store.accounts import moderation
from tests.server.store.results import join, moderate, store_race


async def test_a_ghost_follows_the_rename_and_the_erasure_of_its_own_player_alone(db):
    await join(db, "ada", "bob")
    await store_race(db, {"ada": (5, 1)}, seed="hers")
    challenges = [
        await store_race(db, {"bob": (4, 1), "bot": (5, 1)}, seed=seed)
        for seed in ("hers", "a namesake's")
    ]
    await db.write(
        lambda tx: tx.run("UPDATE runs SET player = 'ghost', name = 'Ada' WHERE bot = 1")
    )

    async def names(tx):
        query = "SELECT name FROM runs WHERE race = ? AND player = 'ghost'"
        return [await tx.value(query, race) for race in challenges]

    await moderate(db, moderation.replace_name, "ada", "Pupil")
    assert await db.read(names) == ["Pupil", "Ada"]
    await moderate(db, moderation.erase, "ada")
    assert await db.read(names) == ["Ghost", "Ada"]
