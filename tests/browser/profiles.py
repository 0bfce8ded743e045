"""Browser profiles that are wiped after a test and lent to the next.

A new profile needs a new renderer process, which loads its fonts and compiles every script anew.
That costs more than most tests' own work. Two visitors of one test never share a profile.
"""

from contextlib import asynccontextmanager
from urllib.parse import urlsplit

KEPT = 8


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._spare = []  # The options and the blank page of each, the longest unused first.

    @asynccontextmanager
    async def lend(self, options, script, listeners):
        """A blank page, in a profile that has these options and has nothing stored or cached."""
        page = await self._take(options)
        context, origins = page.context, set()

        def note_origin(frame):
            if (address := urlsplit(frame.url)).scheme in ("http", "https"):
                origins.add(f"{address.scheme}://{address.netloc}")

        def follow(tab):
            tab.on("framenavigated", note_origin)

        follow(page)
        listeners = listeners | {"page": follow}
        for event, listener in listeners.items():
            context.on(event, listener)
        added = await context.add_init_script(script) if script else None
        try:
            yield page
        finally:
            if added:
                await added.close()
            used = context.pages
            blank = await context.new_page()  # Opened first, it keeps the process alive.
            for tab in used:
                await tab.close()
            for event, listener in listeners.items():
                context.remove_listener(event, listener)
            await self._keep(options, blank, origins)

    async def _take(self, options):
        for spare in reversed(self._spare):
            if spare[0] == options:
                self._spare.remove(spare)
                return spare[1]
        return await (await self._browser.new_context(**options)).new_page()

    async def _keep(self, options, blank, origins):
        devtools = await blank.context.new_cdp_session(blank)
        # Playwright cannot take a false clock out of a profile again.
        clock = await devtools.send("Runtime.evaluate", {"expression": "'__pwClock' in window"})
        if clock["result"]["value"]:
            await blank.context.close()
            return
        for origin in origins:  # A later server may get the same port.
            everything = {"origin": origin, "storageTypes": "all"}
            await devtools.send("Storage.clearDataForOrigin", everything)
        await devtools.send("Network.clearBrowserCache")
        await devtools.detach()
        self._spare.append((options, blank))
        if len(self._spare) > KEPT:
            await self._spare.pop(0)[1].context.close()
