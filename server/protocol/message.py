"""What all the messages that a client sends are built on."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from shared.game import MAX_SECONDS, MIN_SECONDS

Id = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
RequestId = Annotated[str, Field(max_length=32)]
Seconds = Annotated[int, Field(ge=MIN_SECONDS, le=MAX_SECONDS)]
BoardDelay = Annotated[int, Field(ge=0, le=300)]


class Message(BaseModel):
    """Any message. Its `id` is echoed on its answer or error."""

    model_config = ConfigDict(strict=True)

    id: RequestId | None = None


class PackageCommand(Message):
    """A message that a package answers, through `server/commands.py`."""
