"""A player's token on disk. Whoever reads it can play as them, so only its owner may."""

import json
import os
from pathlib import Path
from tempfile import mkstemp


def load(path: Path, server: str) -> str | None:
    """None if there is no token yet. A token is never given to a server that did not issue it."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return None
    if not content.strip():
        return None
    try:
        saved = json.loads(content)
        issuer, token = saved["server"], saved["token"]
    except (ValueError, TypeError, KeyError):
        issuer = token = None
    if not (token and isinstance(token, str)):
        raise ValueError(f"{path} is not a token file. Name a file that does not exist.")
    if issuer != server:
        raise ValueError(f"{path} holds a token for {issuer}. Use another file for {server}.")
    return token


def save(path: Path, server: str, token: str) -> None:
    """The file is whole or absent, and at no moment readable by others."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            json.dump({"server": server, "token": token}, file)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
