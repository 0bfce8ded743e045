"""Making, joining, running and leaving a club, over real sockets."""

import asyncio

from server.accounts.names import MAX_CLUB_NAME
from server.clubs import rules
from server.limits import rates
from server.store.accounts import moderation
from tests.support.clubs import as_player, found_club, read
from tests.support.servers import stored


async def names(server, client, club):
    return [each["name"] for each in (await read(server, client, f"clubs/{club}"))["members"]]


async def reason(client, type, **fields):
    return (await client.ask(type, "error", **fields))["reason"]


async def test_a_club_is_joined_by_its_code_however_it_is_typed_and_only_once(server):
    club, (owner,) = await found_club(server, "Ada")
    guest, typed = await server.player("ada"), f" {club['code'][:5]}-{club['code'][5:]} ".lower()
    invite = await guest.ask("preview_club", "club_invite", code=typed)
    assert (invite["name"], invite["size"], invite["club"]) == ("Tuesday Smiths", 1, None)
    for _ in range(2):
        assert await guest.ask("join_club", "club", code=typed, id="j") == {**club, "id": "j"}
    assert (await guest.ask("preview_club", "club_invite", code=typed))["club"] == club["club"]
    await server.restart()
    assert await names(server, owner, club["club"]) == ["Ada", "ada 2"]


async def test_only_members_see_a_club(server):
    club, (owner,) = await found_club(server, "Ada")
    stranger = await server.player()
    for part in ("", "/table.csv", "/day", "/months", "/series"):
        path = f"/api/clubs/{club['club']}{part}"
        assert (await server.get(path, headers=as_player(owner))).status == 200
        assert (await server.get(f"{path}?token={owner.token}")).status == 401
        hidden = await server.get(path, headers=as_player(stranger))
        missing = await server.get(f"/api/clubs/none{part}", headers=as_player(stranger))
        assert (hidden.status, hidden.body) == (404, missing.body)
    assert await read(server, stranger, "clubs") == {"clubs": []}
    page = await server.get(f"/c/{club['code']}")
    assert (page.status, page.body) == (200, (await server.get("/c/NOSUCHCLUB")).body)


async def test_only_the_owner_runs_it(server):
    club, (owner, member) = await found_club(server, "Ada", "Ben")
    stranger, id = await server.player(), club["club"]
    for type, fields in {
        "rename_club": {"name": "Mine"},
        "new_club_code": {},
        "rename_member": {"player": owner.player, "name": "Nobody"},
        "remove_member": {"player": owner.player},
        "hand_over_club": {"player": member.player},
        "close_club": {},
    }.items():
        assert await reason(member, type, club=id, **fields) == "club.owner_only"
        assert await reason(stranger, type, club=id, **fields) == "club.not_a_member"
    for type in ("remove_member", "hand_over_club"):
        assert await reason(owner, type, club=id, player=stranger.player) == "club.no_such_member"
    assert await reason(owner, "remove_member", club=id, player=owner.player) == "club.remove_self"

    await owner.ask("hand_over_club", "club", club=id, player=member.player)
    assert await reason(owner, "close_club", club=id) == "club.owner_only"
    assert (await member.ask("rename_club", "club", club=id, name=" نادي "))["name"] == "نادي"
    await member.ask("close_club", "club_left", club=id)
    assert await read(server, owner, "clubs") == {"clubs": []}
    assert await owner.refused("join_club", code=club["code"]) == "no_such_room"


async def test_a_given_name_and_a_removal_outlast_leaving(server):
    club, (owner, member) = await found_club(server, "Ada", "Ben")
    id, about = club["club"], {"club": club["club"], "player": member.player}
    await owner.ask("rename_member", "club", name="Seat 2", **about)
    await member.ask("rename", "welcome", name="Benny")
    await member.ask("leave_club", "club_left", club=id)
    assert await names(server, owner, id) == ["Ada"]
    await member.ask("join_club", "club", code=club["code"])
    assert await names(server, owner, id) == ["Ada", "Seat 2"]

    await owner.ask("remove_member", "club", **about)
    assert await reason(member, "join_club", code=club["code"]) == "club.removed"
    code = (await owner.ask("new_club_code", "club", club=id))["code"]
    assert await reason(member, "join_club", code=club["code"]) == "club.unknown_invite"
    await member.ask("join_club", "club", code=code)
    assert await names(server, owner, id) == ["Ada", "Seat 2"]
    await owner.ask("rename_member", "club", name=None, **about)
    assert await names(server, owner, id) == ["Ada", "Benny"]


async def test_a_club_outlives_its_owner_and_ends_with_its_last_member(server):
    club, (ada, ben, cy, di) = await found_club(server, "Ada", "Ben", "Cy", "Di")
    path = f"clubs/{club['club']}"
    await ada.ask("remove_member", "club", club=club["club"], player=di.player)
    await di.ask("erase", "erased")
    assert stored(server.db, "SELECT * FROM former_members") == []
    await ada.ask("erase", "erased")
    assert (await read(server, cy, path))["owner"] == ben.player
    await ben.ask("leave_club", "club_left", club=club["club"])
    assert (await read(server, cy, path))["owner"] == cy.player
    await cy.ask("open_club_room", "room", club=club["club"], game="chessmith")
    await cy.ask("erase", "erased")
    for table in ("clubs", "club_members", "club_rooms"):
        assert stored(server.db, f"SELECT * FROM {table}") == []


async def test_names_are_checked_and_a_banned_player_writes_none(server):
    club, (owner,) = await found_club(server, "Ada", title="x" * MAX_CLUB_NAME)
    for name in (" ", "x" * (MAX_CLUB_NAME + 1), "a\u202eb", "a\0b"):
        assert await owner.refused("create_club", name=name) == "bad_name"
        assert await owner.refused("rename_club", club=club["club"], name=name) == "bad_name"
        about = {"club": club["club"], "player": owner.player}
        assert await owner.refused("rename_member", name=name, **about) == "bad_name"
    await server.app.db.write(moderation.set_banned, owner.player, True)
    assert await reason(owner, "create_club", name="Another") == "club.banned"
    assert await reason(owner, "rename_club", club=club["club"], name="Other") == "club.banned"


async def test_the_limits_hold_when_many_ask_at_once(server, monkeypatch):
    monkeypatch.setattr(rules, "MAX_MEMBERS", 3)
    monkeypatch.setattr(rules, "MAX_CLUBS", 1)
    club, (owner,) = await found_club(server, "Ada")
    guests = [await server.player() for _ in range(4)]
    await asyncio.gather(*(guest.send("join_club", code=club["code"]) for guest in guests))
    answers = [(await guest.next()).get("code") for guest in guests]
    assert sorted(answers) == [club["code"], club["code"], "room_full", "room_full"]
    assert await reason(owner, "create_club", name="Second") == "club.too_many"


async def test_wrong_invites_count_as_guesses(server):
    club, (owner,) = await found_club(server, "Ada")
    for n in range(rates.OWN_GUESSES.burst):
        type = "join_club" if n % 2 else "preview_club"
        assert await owner.refused(type, code="WRONG") == "no_such_room"
    assert await owner.refused("join_club", code=club["code"]) == "rate_limited"
