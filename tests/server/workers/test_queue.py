import asyncio

from server.workers.queue import Busy, WorkQueue, asker


async def test_cancelled_work_leaves_the_queue_but_keeps_a_turn_that_it_has_begun():
    turns, begun, ends = WorkQueue(1, 2), [], asyncio.Event()

    async def ask(name):
        async def work():
            begun.append(name)
            await ends.wait()

        task = asyncio.create_task(turns.take(work))
        for _ in range(3):
            await asyncio.sleep(0)
        return task

    for task in [await ask("running"), await ask("waiting")]:
        task.cancel()
        await asyncio.wait([task])
    last = await ask("last")
    assert begun == ["running"]
    ends.set()
    await last
    assert begun == ["running", "last"]


async def test_the_urgent_come_first_then_strangers_and_one_address_cannot_fill_the_queue():
    turns, done = WorkQueue(1, 3), []

    async def ask(who, urgent=False):
        async def work():
            done.append(who)

        asker.set(who)
        await turns.take(work, urgent=urgent)

    asked = [*(ask("greedy") for _ in range(4)), ask("stranger"), ask("quick", urgent=True)]
    outcomes = await asyncio.gather(*asked, return_exceptions=True)
    assert done == ["greedy", "quick", "stranger", "greedy", "greedy"]
    assert isinstance(outcomes[3], Busy)
