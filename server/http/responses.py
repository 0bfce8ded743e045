"""HTTP responses: security headers, compression and validators."""

import gzip
import io
from collections.abc import Generator
from dataclasses import dataclass
from email.utils import formatdate
from hashlib import sha256
from http import HTTPStatus

from pydantic_core import to_json
from websockets import Headers
from websockets.http11 import Request, Response

from server.text import words
from shared.text import Text
from shared.words import TextError

JSON = "application/json"
HTML = "text/html; charset=utf-8"
FOREVER = "public, max-age=31536000, immutable"
PRIVATE = "private, no-store"
READ_ONLY = words("http.read_only")
_POLICY = "default-src 'self'; base-uri 'self'; form-action 'self'; object-src 'none'"
_WORTH_COMPRESSING = 512
CHUNK_BYTES = 64 * 1024


class Problem(TextError):
    """A request is refused. `text` is the cause, and `more` has further fields of the answer."""

    def __init__(self, status: int, text: Text, **more: str) -> None:
        super().__init__(text)
        self.status = status
        self.more = more


@dataclass(slots=True)
class Reply:
    """What a route answers, before it is fitted to one request's headers."""

    body: bytes
    kind: str = JSON
    status: int = 200
    cache: str = "no-cache"
    download: str | None = None  # A file name, made of nothing that a user wrote.
    frameable: bool = False
    policy: tuple[str, ...] = ()  # Further directives of the Content-Security-Policy.
    location: str | None = None
    etag: str | None = None
    gzipped: bytes | None = None
    unzipped_size: int | None = None  # Set if there is no `body`, but only `gzipped`.

    def prepare(self) -> "Reply":
        """Do the slow part. For a file of the client it is done once."""
        self.etag = _etag(self.body)
        if len(self.body) >= _WORTH_COMPRESSING:
            made_once = self.cache == FOREVER or self.kind == HTML
            self.gzipped = gzip.compress(self.body, 9 if made_once else 4, mtime=0)
        return self


class LongResponse(Response):
    """Its body is taken in `chunks`, each once the client has taken the last."""

    chunks: Generator[bytes, None, None]
    held: int  # The bytes that stay in memory until then.


def zipped_reply(gzipped: bytes, size: int) -> Reply:
    return Reply(b"", etag=_etag(gzipped), gzipped=gzipped, unzipped_size=size)


def json_reply(value: object, status: int = 200) -> Reply:
    return Reply(to_json(value), status=status)


def problem_reply(problem: Problem) -> Reply:
    key, params, english = problem.text
    body = {"error": english, "reason": key, "params": params, **problem.more}
    return json_reply(body, problem.status)


def refusal(status: int, cause: Text) -> Response:
    """The answer to a request that reaches no route: a socket's, or one that cannot be parsed."""
    return response(problem_reply(Problem(status, cause)), None)


def is_preflight(request: Request) -> bool:
    return request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers


def preflight() -> Response:
    """Any site may read with any header. Cookies are never used, so none can be abused."""
    headers = {
        "Date": formatdate(usegmt=True),
        "Access-Control-Allow-Origin": "*",
        "Access-Control-Allow-Methods": "GET, HEAD",
        "Access-Control-Allow-Headers": "Authorization, *",  # The wildcard leaves that one out.
        "Access-Control-Max-Age": "86400",
    }
    return Response(204, HTTPStatus.NO_CONTENT.phrase, Headers(headers))


def response(reply: Reply, request: Request | None) -> Response:
    asked = request.headers if request else Headers()
    status, body = HTTPStatus(reply.status), reply.body
    unzipped_size = reply.unzipped_size
    headers = Headers(
        {
            "Date": formatdate(usegmt=True),
            "Content-Type": reply.kind,
            "Cache-Control": reply.cache if status == 200 else "no-store",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
    )
    # On a script, a style sheet or a catalogue these would do nothing but lengthen a first visit.
    is_catalogue = reply.kind == JSON and reply.cache == FOREVER
    if not (is_catalogue or reply.kind.startswith(("text/javascript", "text/css"))):
        framing = () if reply.frameable else ("frame-ancestors 'none'",)
        headers["Content-Security-Policy"] = "; ".join((_POLICY, *reply.policy, *framing))
        headers["Referrer-Policy"] = "no-referrer"
        headers["Access-Control-Allow-Origin"] = "*"
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        headers["Allow"] = "GET, HEAD"
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        headers["Retry-After"] = "2"
    if reply.location:
        headers["Location"] = reply.location
    if reply.download:
        headers["Content-Disposition"] = f'attachment; filename="{reply.download}"'
    if reply.gzipped and _accepts_gzip(asked):
        body, unzipped_size = reply.gzipped, None
        headers["Content-Encoding"] = "gzip"
    if reply.etag and status == HTTPStatus.OK:
        headers["ETag"] = reply.etag
        if _has_already(asked, reply.etag):
            return Response(304, HTTPStatus.NOT_MODIFIED.phrase, headers)
    headers["Content-Length"] = str(unzipped_size or len(body))
    if unzipped_size is None and len(body) <= CHUNK_BYTES:
        return Response(status.value, status.phrase, headers, body)
    long = LongResponse(status.value, status.phrase, headers)
    held = body or reply.gzipped or b""
    long.chunks, long.held = _chunks(held, unzip=unzipped_size is not None), len(held)
    return long


def _chunks(data: bytes, *, unzip: bool) -> Generator[bytes, None, None]:
    with gzip.GzipFile(fileobj=io.BytesIO(data)) if unzip else io.BytesIO(data) as source:
        while chunk := source.read(CHUNK_BYTES):
            yield chunk


def _etag(data: bytes) -> str:
    return f'W/"{sha256(data).hexdigest()[:20]}"'


def _has_already(headers: Headers, etag: str) -> bool:
    """A proxy may have dropped the mark of a weak tag, so only the rest is compared."""
    bare = etag.removeprefix("W/")
    return any(tags == "*" or bare in tags for tags in headers.get_all("If-None-Match"))


def _accepts_gzip(headers: Headers) -> bool:
    """It must be named, and not with a weight of zero such as `gzip;q=0.0`."""
    offers = ",".join(headers.get_all("Accept-Encoding")).lower().replace(" ", "").split(",")
    return any(
        name == "gzip" and (not weight or weight.strip("q=0.") != "")
        for name, _, weight in (offer.partition(";") for offer in offers)
    )
