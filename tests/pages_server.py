"""A static server that sends only what GitHub Pages sends."""

import gzip
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "application/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".gz": "application/gzip",
}
ALREADY_COMPRESSED = {".png", ".webp", ".woff", ".woff2", ".zip", ".gz", ".whl"}


class PagesServer:
    """Serves folders on loopback, each at its own path. As a context manager, it stops on the way out."""

    def __init__(self):
        self.folders = {}
        self.sent = []
        """The path, status and body size of every answer so far."""
        self.port = 0
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    def mount(self, folder, path="/"):
        """Serve `folder` at `path`, in place of any folder that was there, and give its address."""
        prefix = f"/{path.strip('/')}/".replace("//", "/")
        self.folders = {**self.folders, prefix: Path(folder).resolve()}
        return self.origin + prefix

    def start(self):
        """After `stop`, this comes back on the same port, and so as the same origin."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.pages = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        server, self._server = self._server, None
        if server:
            server.shutdown()
            server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@lru_cache(maxsize=512)
def _gzipped(content):
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    """One request a connection, so that nothing is answered once the server has stopped."""

    def do_GET(self):
        address = urlsplit(self.path)
        path, folders = unquote(address.path), self.server.pages.folders
        prefix = max((prefix for prefix in folders if f"{path}/".startswith(prefix)), key=len, default=None)
        if prefix is None:
            return self._answer(404)
        file = (folders[prefix] / path[len(prefix) :]).resolve()
        if file.is_dir():
            if not path.endswith("/"):
                return self._answer(301, headers={"Location": address._replace(path=f"{address.path}/").geturl()})
            file /= "index.html"
        if file.is_relative_to(folders[prefix]) and file.is_file():
            return self._file(200, file)
        missing = folders[prefix] / "404.html"
        return self._file(404, missing) if missing.is_file() else self._answer(404)

    do_HEAD = do_GET

    def _file(self, status, file):
        body, stat = file.read_bytes(), file.stat()
        headers = {
            "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "ETag": f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"',
            "Vary": "Accept-Encoding",
            "Access-Control-Allow-Origin": "*",
        }
        if status == 200 and self.headers["If-None-Match"] == headers["ETag"]:
            return self._answer(304, headers=headers)
        if file.suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        return self._answer(status, body, headers)

    def _answer(self, status, body=b"", headers=()):
        self.server.pages.sent.append((self.path, status, len(body)))
        try:
            self.send_response(status)
            for name, value in {**dict(headers), "Content-Length": len(body)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)
        except ConnectionError:
            pass  # A tab that closes drops its downloads.

    def log_message(self, *_):
        pass
