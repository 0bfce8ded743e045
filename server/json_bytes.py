"""JSON for the path of a move. msgspec writes it in half the time that pydantic takes."""

from msgspec.json import Encoder, decode
from pydantic_core import to_jsonable_python

# What an outside game returns may hold a type that only pydantic knows.
to_json = Encoder(enc_hook=to_jsonable_python).encode
# This one raises TypeError instead. A hook cannot help with a key like True, and would recurse.
plain_to_json = Encoder().encode
from_json = decode
