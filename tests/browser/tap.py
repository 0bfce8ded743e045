"""A tap on a page's socket, for the orders of events that a real line gives only by chance."""

import json

from tests.browser.pages import until


class Tap:
    """Passes frames on, but can keep the server's back, or refuse the page's in its place."""

    def __init__(self):
        self.sent = []  # By the page.
        self.holding = False
        self.held = []
        self.refusals = {}  # The error that the next message of a type gets.

    async def open(self, page, url):
        await page.route_web_socket("**/ws", self._connect)
        await page.goto(url)

    def tell(self, **message):
        self._page.send(json.dumps(message))

    async def release(self, through):
        """Passes on the held frames, up to and including the first that `through` accepts."""
        await until(lambda: any(map(through, self.held)))
        while True:
            self.tell(**(frame := self.held.pop(0)))
            if through(frame):
                return

    def release_all(self):
        self.holding = False
        while self.held:
            self.tell(**self.held.pop(0))

    def _connect(self, socket):
        self._page, server = socket, socket.connect_to_server()

        def from_page(text):
            self.sent.append(message := json.loads(text))
            if refusal := self.refusals.pop(message["type"], None):
                echo = {"id": message["id"]} if "id" in message else {}
                self.tell(type="error", **refusal, **echo)
            else:
                server.send(text)

        def from_server(text):
            # Without its pongs, the page of a slow test would give the line up.
            if self.holding and (frame := json.loads(text))["type"] != "pong":
                self.held.append(frame)
            else:
                socket.send(text)

        socket.on_message(from_page)
        server.on_message(from_server)
