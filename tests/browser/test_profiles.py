"""The other browser tests rely on a lent profile being as good as new."""

from tests.browser.profiles import Profiles

FETCHED = """async () => {
  const address = `static/${document.documentElement.dataset.version}/internals.js`;
  await (await fetch(address)).text();
  return performance.getEntriesByName(new URL(address, document.baseURI))[0].transferSize;
}"""


async def test_a_profile_keeps_no_storage_cache_script_or_false_clock(server, browser):
    profiles = Profiles(browser)
    async with profiles.lend({}, "window.scripted = true", {}) as first:
        await first.goto(f"{server.url}privacy")
        await first.evaluate("localStorage.left = sessionStorage.left = 'behind'")
        await first.evaluate(FETCHED)

    async with profiles.lend({}, None, {}) as second:
        assert second.context is first.context
        await second.goto(f"{server.url}privacy")
        left = "[localStorage.left, sessionStorage.left, window.scripted]"
        assert await second.evaluate(left) == [None] * 3
        assert await second.evaluate(FETCHED) > 0
        await second.clock.install()
    assert second.context not in browser.contexts
