"""JSON for the path of a move. msgspec writes it in half the time that pydantic takes."""

from msgspec.json import Encoder, decode
from pydantic_core import to_jsonable_python

# An outside game's view may hold a type that only pydantic knows.
to_json = Encoder(enc_hook=to_jsonable_python).encode
from_json = decode
