"""The server's options. Each is a flag of `serve` and a `SAMEBOARD_*` variable."""

import re
from codecs import BOM_UTF16
from ipaddress import IPv4Network, IPv6Network, ip_network
from os.path import expanduser
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AliasChoices, Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PRIVATE = "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,127.0.0.0/8,fc00::/7,::1"


class BadSetting(Exception):
    """An option names something that is not there. The message is for the operator."""


class Settings(BaseSettings):
    """What an operator can set, by flag or environment variable."""

    model_config = SettingsConfigDict(
        env_prefix="SAMEBOARD_", env_ignore_empty=True, validate_by_name=True
    )

    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8000, ge=0, le=65535, validation_alias=AliasChoices("SAMEBOARD_PORT", "PORT"))
    db: Path = Path("sameboard.db")
    max_per_address: int = Field(1000, ge=0)
    puzzles: Path | None = None
    public_url: str | None = Field(None, max_length=200)
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    site_name: str = Field("Sameboard", min_length=1, max_length=40, pattern=r"^\PC*\S\PC*$")
    contact: str = Field("", max_length=200, pattern=r"^\PC*$")
    games: Annotated[tuple[str, ...], NoDecode] = ()
    blocked_words: Path | None = None
    generated_names: bool = False
    database_url: str | None = Field(None, validation_alias="DATABASE_URL", repr=False)
    redis_url: str | None = Field(None, validation_alias="REDIS_URL", repr=False)
    redis_verify: bool = True

    @field_validator("db")
    @classmethod
    def _file(cls, path: Path) -> Path:
        if str(path) == ":memory:":
            raise ValueError("every move is stored, so name a file")
        return Path(expanduser(path))  # noqa: PTH111 (pathlib's raises on an unknown user)

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        names = value.replace("private", _PRIVATE).split(",")
        return tuple(ip_network(name.strip(), strict=False) for name in names if name.strip())

    @field_validator("games", mode="before")
    @classmethod
    def _ids(cls, value: object) -> object:
        return tuple(value.replace(",", " ").split()) if isinstance(value, str) else value

    @field_validator("public_url")
    @classmethod
    def _site(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if not (re.fullmatch(r"https?://[^\s?#@]+", url) and parts.hostname and parts.port != 0):
            raise ValueError("give an address such as https://example.org/games/race/")
        return url.removesuffix("/") + "/"

    def read_blocked_words(self) -> list[str]:
        """One word or phrase a line. Raises `BadSetting`."""
        if self.blocked_words is None:
            return []
        try:
            data = self.blocked_words.read_bytes()
            # Windows' editors and shells write UTF-16, or a byte order mark.
            text = data.decode("utf-16" if data.startswith(BOM_UTF16) else "utf-8-sig")
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
            raise BadSetting(
                f"Cannot read --blocked-words {self.blocked_words}: {cause}."
            ) from None
        return [line for line in map(str.strip, text.splitlines()) if not line.startswith("#")]
