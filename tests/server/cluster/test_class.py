"""A host's decisions on PostgreSQL, from a node that does not run the room."""


async def test_a_rename_and_a_new_code_hold_across_nodes(nodes):
    here, there = nodes
    first_tab, pupil = await here.finished_race(1, 2)
    old, series = first_tab.room["room"], first_tab.room["series"]
    host, viewer = await there.player(token=first_tab.token), await there.player("Viewer")
    await host.ask("join", "results", room=old)
    await viewer.ask("join", "results", room=old, watch=True)
    await host.expect("room", watchers=[{"player": viewer.player, "name": "Viewer"}])
    await host.ask("relabel", "results", player=pupil.player, name="Seat 2")
    assert (await there.api(f"series/{series}"))["standings"][0]["name"] == "Seat 2"
    await host.send("new_code")
    assert (await viewer.expect("room", code_changed=True))["room"] == old
    headers = {"Authorization": f"Bearer {host.token}"}
    (row,) = (await there.get("/api/hosted", headers=headers)).json["rows"]
    assert (row["series"], row["racers"]) == (series, 2)
