"""A player on a real socket, and a reader of real HTTP."""

import asyncio
import gzip
import json
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter
from websockets.asyncio.client import connect

from server.protocol.api import ANSWERS, ApiRefusal
from server.protocol.outbound import Outbound
from server.protocol.routes import find_route

PATIENCE_S = 20

_MESSAGE = TypeAdapter(Annotated[Outbound, Field(discriminator="type")])
_API_ANSWERS = {route: TypeAdapter(answer) for route, answer in ANSWERS.items()}
_API_REFUSAL = TypeAdapter(ApiRefusal)


def read_message(frame):
    """Fails unless the message has exactly the shape that the protocol defines."""
    _MESSAGE.validate_json(frame, strict=True, extra="forbid")
    return json.loads(frame)


class Client:
    """Sends and expects messages. `heard` has all that was read; `last` the newest of each type."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.last = {}

    @classmethod
    async def connect(cls, port, **options):
        return cls(
            await connect(f"ws://127.0.0.1:{port}/ws", proxy=None, max_queue=None, **options)
        )

    @property
    def player(self):
        return self.last["welcome"]["player"]

    @property
    def token(self):
        return self.last["welcome"]["token"]

    @property
    def room(self):
        return self.last["room"]

    @property
    def board(self):
        return self.last["board"]

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def next(self):
        async with asyncio.timeout(PATIENCE_S):
            message = read_message(await self.socket.recv())
        self.heard.append(message)
        self.last[message["type"]] = message
        return message

    async def expect(self, type, where=None, **fields):
        """Reads on to the first such message. An error on the way fails the test."""
        while True:
            message = await self.next()
            if (
                message["type"] == type
                and all(message.get(name) == value for name, value in fields.items())
                and (where is None or where(message))
            ):
                return message
            assert message["type"] != "error", f"Waiting for {type} {fields}, got {message}"

    async def ask(self, type, answer, **fields):
        await self.send(type, **fields)
        return await self.expect(answer)

    async def refused(self, type, **fields):
        """Sends a message that must be refused, and returns the error's code."""
        return (await self.ask(type, "error", **fields))["code"]

    async def settle(self):
        """Reads all that the server has to say so far: a refusal comes in order behind it."""
        await self.send("hello", protocol=1)
        while (await self.next()).get("about") != "hello":
            pass
        self.heard.pop()

    async def move(self, move=None):
        """Plays `move`, or else the view's first legal one."""
        n = self.board["n"]
        await self.send("move", n=n, move=move or self.board["view"]["legal"][0])
        return await self.expect("board", n=n + 1)

    async def close(self):
        await self.socket.close()


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


async def fetch(port, path, method="GET", headers=None, version="1.1"):
    """The path goes out exactly as it is written."""
    lines = [f"{method} {path} HTTP/{version}"]
    usual = {"Host": f"127.0.0.1:{port}", "Connection": "close"}
    lines += [f"{k}: {v}" for k, v in (usual | (headers or {})).items()]
    async with asyncio.timeout(PATIENCE_S):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write("\r\n".join([*lines, "", ""]).encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
    status, *fields = head.decode().split("\r\n")
    named = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
    answer = Answer(int(status.split()[1]), named, body)
    check_answer(path, answer)
    return answer


def check_answer(path, answer):
    """Fails unless an API answer or a refusal has exactly the shape that the protocol defines."""
    if not answer.body or answer.headers["content-type"] != "application/json":
        return
    if answer.status >= 400:
        shape = _API_REFUSAL
    elif found := find_route(path.partition("?")[0]):
        shape = _API_ANSWERS[found[0]]
    else:
        return
    zipped = answer.headers.get("content-encoding") == "gzip"
    body = gzip.decompress(answer.body) if zipped else answer.body
    shape.validate_json(body, strict=True, extra="forbid")
