import asyncio
import socket

from server.ws import port
from tests.server.ws.raw import until
from tests.support.servers import Server


async def test_a_listening_socket_that_asyncio_closed_is_opened_again(
    tmp_path, monkeypatch, caplog
):
    listening, listen = [], socket.socket.listen

    def note(sock, *backlog):
        listening.append(sock)
        listen(sock, *backlog)

    monkeypatch.setattr(socket.socket, "listen", note)
    monkeypatch.setattr(port, "CHECK_EVERY_S", 0.01)
    async with Server(tmp_path / "test.db") as server:
        (racer,) = await server.race(1)
        # What Windows' event loop does when an accept fails.
        asyncio.get_running_loop().remove_reader(listening[0])
        listening[0].close()
        with socket.create_server(("127.0.0.1", server.port)):
            await until(lambda: "port_lost" in caplog.text)
        await until(lambda: "port_reopened" in caplog.text)
        assert (await server.player()).player
        assert (await racer.move())["n"] == 1
