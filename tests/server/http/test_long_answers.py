"""A long answer costs little memory, and a compact replay grows in step with its moves."""

import gzip

from server.http.responses import CHUNK_BYTES
from server.limits import rates
from tests.server.ws.raw import until
from tests.support.games import long_table_game

MOVES = 300


async def test_the_replay_of_a_long_game_in_each_of_its_forms(server):
    (racer,) = await server.race(1, "chessnuts-table")
    for n, move in enumerate(long_table_game(MOVES)):
        await racer.send("move", n=n, move=move)
        if n % 100 == 99:
            await racer.expect("board", n=n + 1)
            server.clock.advance(5000)
    played = [message["view"] for message in racer.heard if message["type"] == "board"]
    await racer.ask("resign", "results")
    path = f"/api/races/{racer.room['race']}/replay?player={racer.player}"

    whole = await server.get(path)
    assert [frame["view"] for frame in whole.json["frames"]] == played
    assert int(whole.headers["content-length"]) == len(whole.body) > 2 * CHUNK_BYTES
    zipped = await server.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.body) == whole.body
    assert len(zipped.body) < 100 * MOVES
    assert (await server.get(path, method="HEAD")).body == b""

    compact = (await server.get(f"{path}&compact=true")).json["frames"]
    assert max(len(str(frame)) for frame in compact) < 800 < len(played[-1]["sheet"])
    for n, frame in enumerate(compact):
        for field, end in frame.pop("appended", {}).items():
            frame["view"][field] = compact[n - 1]["view"][field] + end
    assert compact == whole.json["frames"]

    address = next(iter(server.app.listener.sessions)).address
    await until(lambda: address.buffered == 0)
    assert address.sent.used > len(whole.body)
    with address.buffering(rates.MAX_BUFFERED_BYTES + 1):
        assert (await server.get(path)).status == 429
    address.sent.used = 2 * rates.SENT.burst
    assert (await server.get(path)).json["reason"] == "limit.bytes_sent"
    assert (await server.get("/api/leaderboard")).status == 200
