import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from builder_py.core.paths import HOME
from tests.runtime.visitor import open_builder
from tests.site.built_pages import book_pages

COMMAND = [sys.executable, "-m", "builder_py"]


@contextmanager
def serving(stop=signal.SIGINT):
    """Runs `rulewright serve` and gives its address. Afterwards, `stop` must end it quietly."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with subprocess.Popen(
        [*COMMAND, "serve", "--address", address],
        stderr=subprocess.PIPE,
        text=True,
        # A script's background job ignores Ctrl+C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            said = next(line for line in server.stderr if "Serving on" in line)
            yield re.search(r"http://\S+", said)[0]
            server.send_signal(stop)
            assert "Traceback" not in server.communicate(timeout=60)[1]
            assert server.returncode == 0
        finally:
            server.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_says_where_the_site_is_and_stops_quietly(rulewright, stop):
    rulewright("new", ".", "--title", "Thursday Table", "--game", "grayleaf")
    with serving(stop) as url, urlopen(url) as page:
        assert b"Thursday Table" in page.read()


def test_twenty_pages_are_read_under_serve_after_opening_a_builder(built_site, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    read = book_pages(built_site)[:20]
    polls = []
    page.context.on("request", lambda request: "/livereload/" in request.url and polls.append(request))
    with serving() as url:
        open_builder(page, url)
        for path in read:
            with page.expect_request("**/livereload/**"):
                assert page.goto(url + path).from_service_worker
        page.close()
    assert len(read) == 20
    # A poll that the service worker makes is held for a minute after its page has gone, and six block the site.
    assert [poll.url for poll in polls if poll.service_worker] == []


def test_a_first_build_with_no_network_says_what_it_could_not_download(tmp_path):
    empty_caches = {"RULEWRIGHT_CACHE": str(tmp_path / "cache"), "npm_config_cache": str(tmp_path / "npm")}
    environment = os.environ | empty_caches | {"npm_config_offline": "true"}
    done = subprocess.run([*COMMAND, "build"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, "Nothing was built.")
    assert done.stderr.startswith("Could not download Pyodide")
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_make_serve_takes_a_port():
    planned = subprocess.check_output(["make", "--dry-run", "serve", "PORT=8123"], cwd=HOME, text=True)
    assert "rulewright serve --address 127.0.0.1:8123\n" in planned
