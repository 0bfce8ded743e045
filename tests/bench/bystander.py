"""A player at another address who makes two moves a second, until a line comes on stdin.

Prints the milliseconds that each answer took.
"""

import json
import select
import sys
import time

from websockets.sync.client import connect

from tests.bench.sockets import PATIENCE_S
from tests.support.games import long_table_game

OWN_ADDRESS = "127.0.0.2"


def main(port):
    moves = long_table_game(400)
    url = f"ws://127.0.0.1:{port}/ws"
    with connect(url, proxy=None, source_address=(OWN_ADDRESS, 0)) as socket:

        def ask(type, answer, **fields):
            socket.send(json.dumps({"type": type, **fields}))
            while (message := json.loads(socket.recv(PATIENCE_S)))["type"] != answer:
                assert message["type"] != "error", message
            return message

        ask("hello", "welcome", protocol=1)
        ask("create", "room", game="chessnuts-table", seconds=3600, countdown=1)
        board = ask("start", "board")
        print("ready", flush=True)
        while not select.select([sys.stdin], [], [], 0.5)[0]:
            if board["n"] == len(moves):
                ask("resign", "results")
                board = ask("start", "board")
            began = time.perf_counter()
            board = ask("move", "board", n=board["n"], move=moves[board["n"]])
            print(1000 * (time.perf_counter() - began))


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]))
    except Exception:
        print("inf")
        raise
