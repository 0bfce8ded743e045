import asyncio

from server.workers.queue import WorkQueue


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
