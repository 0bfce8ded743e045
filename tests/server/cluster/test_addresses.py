"""The addresses that platforms hand out, and one node on PostgreSQL alone."""

import asyncio
import shutil
import socket

import asyncpg
import pytest

from server.store.db.database import StorageError
from tests.support.servers import Server, sameboard
from tests.support.services import Postgres, Redis, program

HINTS = "channel_binding=prefer&connect_timeout=10&keepalives=1&keepalives_idle=30&pgbouncer=true"


async def certificate(folder, owner=None):
    """Self-signed, as most platforms' are."""
    key, cert = folder / "key.pem", folder / "cert.pem"
    making = await asyncio.create_subprocess_exec(
        *(program("openssl", "openssl"), "req", "-x509", "-nodes", "-subj", "/CN=test"),
        *("-addext", "subjectAltName=IP:127.0.0.1"),
        *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-keyout", key, "-out", cert),
        stderr=asyncio.subprocess.DEVNULL,
    )
    assert await making.wait() == 0
    if owner:
        shutil.chown(key, owner)
    return key, cert


def closed_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
async def with_tls():
    async with Postgres() as postgres:
        key, cert = await certificate(postgres.folder, postgres.user)
        await postgres.crash()
        postgres.command += ["-l", f"--ssl_key_file={key}", f"--ssl_cert_file={cert}"]
        await postgres.start()
        yield await postgres.new_database(), key, cert


async def test_tls_addresses_work(with_tls, tmp_path):
    (url, key, cert), port = with_tls, closed_port()
    tls = ("--tls-port", port, "--tls-key-file", key, "--tls-cert-file", cert)
    async with Redis(*tls, "--tls-auth-clients", "no"):
        settings = {
            "database_url": f"{url}?sslmode=require&{HINTS}",
            "redis_url": f"rediss://127.0.0.1:{port}/0?ssl_cert_reqs=none",
        }
        async with Server(tmp_path, **settings) as one, Server(tmp_path, **settings) as two:
            (host,), friend = await one.lobby(1), await two.player()
            assert (await friend.ask("join", "room", room=host.room["room"]))["count"] == 2


async def test_a_self_signed_redis_is_refused_until_an_option_allows_it(
    with_tls, tmp_path, monkeypatch
):
    (url, key, cert), port = with_tls, closed_port()
    tls = ("--tls-port", port, "--tls-key-file", key, "--tls-cert-file", cert)
    settings = {"database_url": url, "redis_url": f"rediss://127.0.0.1:{port}"}
    async with Redis(*tls, "--tls-auth-clients", "no") as redis:
        with pytest.raises(StorageError, match=r"\(self.signed.*SAMEBOARD_REDIS_VERIFY=no"):
            await Server(tmp_path, **settings).start()
        monkeypatch.setenv("SAMEBOARD_REDIS_VERIFY", "no")
        plain = settings | {"redis_url": redis.url}
        async with Server(tmp_path, **settings) as one, Server(tmp_path, **plain) as two:
            (host,), friend = await one.lobby(1), await two.player()
            assert (await friend.ask("join", "room", room=host.room["room"]))["count"] == 2


async def test_a_certificate_is_checked_against_the_systems(with_tls, tmp_path, monkeypatch):
    url, _, cert = with_tls
    monkeypatch.setenv("HOME", str(tmp_path))  # Where a default root certificate would be.
    with pytest.raises(StorageError, match="needs sslrootcert"):
        await Server(tmp_path, database_url=f"{url}?sslmode=verify-full").start()
    url += "?sslmode=verify-full&sslrootcert=system"
    with pytest.raises(StorageError, match=r"certificate is not trusted \(self.signed"):
        await Server(tmp_path, database_url=url).start()
    monkeypatch.setenv("SSL_CERT_FILE", str(cert))
    async with Server(tmp_path, database_url=url) as server:
        assert (await server.api("leaderboard"))["total"] == 0


@pytest.mark.parametrize("table", ["players", "meta"])
async def test_another_programs_database_is_refused(postgres, tmp_path, table):
    url = await postgres.new_database()
    other = await asyncpg.connect(url)
    await other.execute(f"CREATE TABLE {table} (shirt INT)")
    await other.close()
    with pytest.raises(StorageError, match=f"another program's table '{table}'"):
        await Server(tmp_path, database_url=url).start()


async def test_a_database_that_cannot_hold_every_name_is_refused(postgres, tmp_path):
    await postgres.ping("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    url = f"postgres://test@127.0.0.1:{postgres.port}/western"
    with pytest.raises(StorageError, match="is in LATIN1"):
        await Server(tmp_path, database_url=url).start()


async def test_a_redis_user_without_channels_is_refused(postgres, tmp_path):
    async with Redis("--user", "app", "on", ">secret", "+@all", "resetchannels") as redis:
        url = redis.url.replace("//", "//app:secret@")
        server = Server(tmp_path, database_url=await postgres.new_database(), redis_url=url)
        with pytest.raises(StorageError, match=r"channels sameboard:\*"):
            await server.start()


async def test_one_node_needs_no_redis(postgres, tmp_path):
    async with Server(tmp_path, database_url=await postgres.new_database()) as server:
        (racer,) = await server.race(1)
        board = await racer.move()
        await server.restart(outage_ms=60_000)
        again = await server.player(token=racer.token)
        assert await again.ask("join", "board", room=racer.room["room"]) == board
        assert again.room["ends_at"] == racer.room["ends_at"] + 60_000


@pytest.mark.parametrize(
    ("database", "redis", "cause"),
    [
        ("postgres://u:hunter2@127.0.0.1:{closed}/x", None, "Cannot reach PostgreSQL"),
        ("postgres://u:hunter2@127.0.0.1:port/x", None, "malformed"),
        ("postgres://u:hunter2@127.0.0.1:{closed}/x?sslmode=yes", None, "must be one of"),
        ("{real}?channel_binding=require", None, "channel_binding=require is not supported"),
        ("{real}?gssencmode=require", None, "gssencmode must be one of"),
        ("{real}?require_auth=scram-sha-256", None, "require_auth is not supported"),
        ("{real}?sslmode=verify-ca&sslrootcert=none.pem", None, "sslrootcert names no file"),
        ("{real}?connect_timeout=soon", None, "connect_timeout must be a whole number"),
        ("{real}?colour=red", None, "colour"),
        ("mysql://u:hunter2@127.0.0.1/x", None, "malformed"),
        ("{real}", "redis://:hunter2@127.0.0.1:{closed}", "Cannot reach Redis: ConnectionRefused"),
        ("{real}", "http://:hunter2@127.0.0.1", "REDIS_URL is malformed"),
        ("", "redis://127.0.0.1:{closed}", "needs DATABASE_URL"),
    ],
)
async def test_a_bad_address_gets_its_cause_without_its_password(
    postgres, tmp_path, database, redis, cause
):
    facts = {"closed": closed_port(), "real": await postgres.new_database()}
    server = Server(
        tmp_path, database_url=database.format(**facts), redis_url=redis and redis.format(**facts)
    )
    with pytest.raises(StorageError, match=cause) as refused:
        await server.start()
    assert "hunter2" not in str(refused.value)


async def test_a_copy_overwrites_nothing_and_takes_nothing_from_a_live_server(postgres, server):
    env = {"DATABASE_URL": await postgres.new_database()}
    await server.player()
    status, output = await sameboard("copy", "--db", server.db, env=env)
    assert (status, "Another server is using" in output) == (1, True)
    await server.stop()
    assert (await sameboard("copy", "--db", server.db, env=env))[0] == 0
    status, output = await sameboard("copy", "--db", server.db, env=env)
    assert (status, "has players already" in output) == (1, True)
