"""A local server that behaves as GitHub Pages does, at the end of a line of a given speed."""

import functools
import gzip
import http.server
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".txt", ".xml", ".webmanifest", ".bin"}
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
CHUNK = 16_384


@dataclass(frozen=True)
class Line:
    name: str
    bytes_per_second: float | None = None
    latency: float = 0


LOOPBACK = Line("loopback")
THROTTLED = Line("10 Mbit/s, 40 ms", 10e6 / 8, 0.04)


@dataclass(frozen=True)
class Transfer:
    path: str
    size: int
    asked_at: float
    """Seconds since the epoch, to compare with the page's clock."""


@dataclass
class Host:
    line: Line
    url: str = ""
    transfers: list[Transfer] = field(default_factory=list)


@functools.cache
def _body(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6) if path.suffix in COMPRESSED else path.read_bytes()


@contextmanager
def hosting(root: Path, line: Line) -> Iterator[Host]:
    """Throttles in the server, because the browser's own throttling misses workers."""
    host = Host(line)
    for path in filter(Path.is_file, root.rglob("*")):
        _body(path)  # Compress now, not while the clock runs.
    turn = threading.Lock()
    free_at = 0.0

    def wait_for_line(size: int) -> None:
        nonlocal free_at
        if speed := host.line.bytes_per_second:
            with turn:
                # The few milliseconds of credit make up for sleeping too long.
                free_at = done_at = max(free_at, time.monotonic() - 0.005) + size / speed
            time.sleep(max(0, done_at - time.monotonic()))

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path)
            path = root / name.lstrip("/") / ("index.html" if name.endswith("/") else "")
            body = _body(path) if path.is_file() else b""
            host.transfers.append(Transfer(name, len(body), time.time()))
            time.sleep(host.line.latency)
            self.send_response(200 if path.is_file() else 404)
            kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            if body and path.suffix in COMPRESSED:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            step = CHUNK if host.line.bytes_per_second else len(body) + 1
            for start in range(0, len(body), step):
                chunk = body[start : start + step]
                wait_for_line(len(chunk))
                self.wfile.write(chunk)

        def handle(self) -> None:
            with suppress(ConnectionError):  # The browser was closed during a download.
                super().handle()

        def log_message(self, format: str, *args: object) -> None:
            """Requests are recorded in `transfers`."""

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
