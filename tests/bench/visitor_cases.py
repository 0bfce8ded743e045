"""What one visitor does to the rest. A case's docstring is its title in the table."""

import asyncio
from contextlib import asynccontextmanager


@asynccontextmanager
async def nobody(_):
    """Nobody else"""

    async def work():
        await asyncio.sleep(5)
        return ""

    yield work


CASES = [nobody]
