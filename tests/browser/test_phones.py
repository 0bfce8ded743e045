"""What a phone needs: a screen that stays on, sound by Safari's rules, and storage that is kept."""

from playwright.async_api import expect

from tests.browser.pages import (
    button,
    hidden_walk,
    open_room,
    resign,
    run_of,
    see_results,
    see_score,
    start_race,
)

# A headless browser has no screen to keep on. Like Safari's, this lock is refused before a tap.
WAKE_LOCK = """
  window.locks = new Set();
  let tapped = false;
  addEventListener("pointerdown", () => { tapped = true; });
  const request = async () => {
    if (!tapped) throw new DOMException("Not during a tap", "NotAllowedError");
    const lock = new EventTarget();
    lock.release = async () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
    locks.add(lock);
    return lock;
  };
  window.askedToKeep = 0;
  const persist = async () => void askedToKeep++;
  Object.defineProperties(navigator, {wakeLock: {value: {request}}, storage: {value: {persist}}});
"""

# Safari's rules: audio starts only during a tap, and a call or a locked screen interrupts it.
SAFARI_AUDIO = """
  Object.assign(window, {audioState: "suspended", tones: []});
  Object.defineProperty(AudioContext.prototype, "state", {get: () => audioState});
  AudioContext.prototype.resume = async () => {
    if (window.event?.type === "click" && event.isTrusted) audioState = "running";
  };
  OscillatorNode.prototype.start = () => tones.push(audioState);
  OscillatorNode.prototype.stop = () => {};
"""


async def see_locks(page, count):
    await page.wait_for_function("(count) => locks.size === count", arg=count)


async def test_the_screen_stays_on_in_a_room_and_storage_is_kept_after_a_race(server, visit):
    page = await visit(server.url, script=WAKE_LOCK)
    await open_room(page)
    await see_locks(page, 1)

    await page.evaluate("locks.forEach((lock) => lock.release())")  # As when the page is hidden.
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await see_locks(page, 1)

    assert await page.evaluate("askedToKeep") == 0
    for _ in range(2):
        await start_race(server, page)
        await see_locks(page, 1)
        await resign(page)
        await see_results(page)
        assert await page.evaluate("askedToKeep") == 1

    projector = f"{page.url}?view=projector"
    await page.get_by_role("link", name="Replay").click()
    await see_locks(page, 0)

    await page.goto(projector)
    await expect(page.locator(".projector")).to_be_visible()
    await button(page, "Mute").click()
    await see_locks(page, 1)


async def test_a_tap_starts_the_audio_and_no_sound_is_held_back(server, visit):
    page = await visit(server.url, script=SAFARI_AUDIO)
    await open_room(page)
    await start_race(server, page)
    run, walk = await run_of(server, page), await hidden_walk(server, page)

    async def tones_of(move, tap):
        await page.evaluate("tones.length = 0")
        await tap(page.locator(f"[data-square={walk[move]}]"))
        await see_score(page, run, move + 1)
        return set(await page.evaluate("tones"))

    assert await tones_of(0, lambda square: square.click()) == {"running"}
    await page.evaluate("audioState = 'interrupted'")
    assert await tones_of(1, lambda square: square.dispatch_event("click")) == set()
    assert await tones_of(2, lambda square: square.click()) == {"running"}
