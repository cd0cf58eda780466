"""Scripts and styles, minified and compressed once, and cached for good under the hash of their content."""

import gzip
import hashlib
from functools import cache, partial
from pathlib import Path

import brotli
import rcssmin
import rjsmin
from aiohttp import web

from core.paths import TEMPLATES

_STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOREVER = "public, max-age=31536000, immutable"
_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin, ".svg": bytes.strip}
_COMPRESSORS = {"br": brotli.compress, "gzip": partial(gzip.compress, mtime=0)}


def _read(file: Path) -> bytes:
    return bytes(_MINIFIERS[file.suffix](file.read_bytes()))


@cache
def _compressed(content: bytes, encoding: str) -> bytes:
    return bytes(_COMPRESSORS[encoding](content))


def compressed_response(request: web.Request, body: bytes, content_type: str, caching: str) -> web.Response:
    """Answer in the best encoding that the browser accepts. It is kept, so there must be few such bodies."""
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    accepted = request.headers.get("Accept-Encoding", "")
    if encoding := next((each for each in _COMPRESSORS if each in accepted), None):
        body, headers["Content-Encoding"] = _compressed(body, encoding), encoding
    return web.Response(body=body, headers=headers, content_type=content_type, charset="utf-8")


class Assets:
    """The static files, held in memory."""

    def __init__(self) -> None:
        files = (file for file in sorted(_STATIC.rglob("*")) if file.suffix in _TYPES)
        served = (file for file in files if file.parent.name != "styles")
        self._files = {file.relative_to(_STATIC).as_posix(): _read(file) for file in served}
        styles = [*sorted(_STATIC.glob("styles/*.css")), *sorted(TEMPLATES.glob("web/games/*/*.css"))]
        self._files["stolik.css"] = b"".join(_read(file) for file in styles)
        # One hash names them all, so that modules can import each other by plain relative paths.
        self.build = hashlib.sha256(repr(self._files).encode()).hexdigest()[:12]
        self.head_script = self._files.pop("head.js").decode()
        """The script that the page holds in itself, so it is no file to fetch."""

    @property
    def names(self) -> list[str]:
        return list(self._files)

    async def serve(self, request: web.Request) -> web.Response:
        """Serve a file of this build."""
        name = request.match_info["name"]
        if request.match_info["build"] != self.build or name not in self._files:
            raise web.HTTPNotFound
        return compressed_response(request, self._files[name], _TYPES[Path(name).suffix], _FOREVER)
