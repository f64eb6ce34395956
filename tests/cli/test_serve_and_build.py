import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from builder_py.core.home import HOME

COMMAND = [sys.executable, "-m", "builder_py"]


def test_serve_says_where_the_site_is_and_stops_quietly(rulewright, tmp_path):
    rulewright("new", ".", "--title", "Thursday Table", "--game", "grayleaf")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with subprocess.Popen([*COMMAND, "serve", "--address", address], stderr=subprocess.PIPE, text=True) as serving:
        try:
            said = next(line for line in serving.stderr if "Serving on" in line)
            with urlopen(re.search(r"http://\S+", said)[0]) as page:
                assert b"Thursday Table" in page.read()
        finally:
            serving.send_signal(signal.SIGINT)
        assert "Traceback" not in serving.stderr.read()


def test_a_build_without_node_says_what_to_install(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path), "RULEWRIGHT_CACHE": str(tmp_path / "cache")}
    done = subprocess.run([*COMMAND, "build"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[1:]) == (2, ["Nothing was built."])
    assert done.stderr.startswith("Install Node.js 20")
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_make_without_node_says_what_to_install(tmp_path):
    command = [shutil.which("make"), "--no-print-directory", "node"]
    done = subprocess.run(command, cwd=HOME, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode
    assert done.stdout == "Install Node.js 20 or later, with npm, from https://nodejs.org.\n"


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_make_serve_takes_a_port():
    planned = subprocess.check_output(["make", "--dry-run", "serve", "PORT=8123"], cwd=HOME, text=True)
    assert "rulewright serve --address 127.0.0.1:8123\n" in planned
