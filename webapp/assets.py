"""Scripts and styles, compressed once and cached for good under the hash of their content."""

import gzip
import hashlib
import re
from pathlib import Path

from aiohttp import web

from core.paths import TEMPLATES

_STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOREVER = "public, max-age=31536000, immutable"
# Indentation and comments on lines of their own are a tenth of the first load, and are for readers alone.
_FOR_READERS = re.compile(rb"^ *(//[^\n]*|/\*[^*]*\*/)\n|^ +", re.MULTILINE)


def _read(file: Path) -> bytes:
    content = file.read_bytes()
    return content if file.parent.name == "vendor" else _FOR_READERS.sub(b"", content)


class Assets:
    def __init__(self) -> None:
        served = (file for file in sorted(_STATIC.rglob("*")) if file.suffix in (".js", ".svg"))
        self._files = {file.relative_to(_STATIC).as_posix(): _read(file) for file in served}
        styles = [*sorted(_STATIC.glob("styles/*.css")), *sorted(TEMPLATES.glob("web/games/*/*.css"))]
        self._files["stolik.css"] = b"".join(_read(file) for file in styles)
        self._compressed = {name: gzip.compress(content, mtime=0) for name, content in self._files.items()}
        # One hash names them all, so that modules can import each other by plain relative paths.
        self.build = hashlib.sha256(repr(self._files).encode()).hexdigest()[:12]

    @property
    def names(self) -> list[str]:
        return list(self._files)

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if request.match_info["build"] != self.build or name not in self._files:
            raise web.HTTPNotFound
        headers = {"Cache-Control": _FOREVER, "Vary": "Accept-Encoding"}
        body = self._files[name]
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self._compressed[name], "gzip"
        return web.Response(
            body=body, headers=headers, content_type=_TYPES[Path(name).suffix], charset="utf-8"
        )
