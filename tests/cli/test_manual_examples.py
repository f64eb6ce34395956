"""The manual's examples, run as written. A block with a title is a file, and `...` in an output stands for any text."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import builder_py
from builder_py.cli.arguments import parser
from builder_py.core import limits
from builder_py.core.editing import log
from builder_py.core.expressions.functions import TEXT_LIMIT
from builder_py.core.expressions.scope import STEP_LIMIT
from builder_py.core.expressions.syntax import DEPTH_LIMIT, LENGTH_LIMIT, MAGNITUDE_LIMIT
from builder_py.core.paths import HOME
from builder_py.core.records import AMOUNT_LIMIT, CONDITION_LIMIT
from builder_py.core.shape import ROW_LIMIT, SCORE_LIMIT
from builder_py.core.table.joining import AT_ONCE, NEWS_LISTED
from builder_py.core.table.sending import AWARDS_KEPT
from builder_py.core.table.shapes import MEMBER_LIMIT
from builder_py.core.tracking import BOX_LIMIT
from builder_py.views.sending import LINK_LENGTH
from tests.samples import DANA


def manual(page):
    return (HOME / "docs" / "manual" / f"{page}.md").read_text(encoding="utf-8")


def check_session(session):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        if command.startswith("cd "):
            os.chdir(command.removeprefix("cd "))
            continue
        done = subprocess.run(command, shell=True, env=environment, capture_output=True, encoding="utf-8")
        printed = done.stdout + done.stderr
        assert shown or done.returncode == 0, printed
        assert re.match(".*".join(map(re.escape, shown.rstrip().split("..."))), printed, re.DOTALL), printed


@pytest.mark.parametrize("page", ["commands", "gms", "formats"])
def test_the_examples_do_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', manual(page), re.MULTILINE | re.DOTALL)
    assert any(language == "console" for language, _, _ in blocks)
    for language, title, text in blocks:
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif language == "console":
            check_session(text)
        else:
            results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, None, 0))
            assert results.attempted and not results.failed


def test_every_option_and_public_name_is_in_the_manual(capsys):
    page = manual("commands")
    for command in re.findall(r"^    (\w+)  ", parser().format_help(), re.MULTILINE):
        with pytest.raises(SystemExit):
            parser().parse_args([command, "--help"])
        [usage] = re.findall(rf"^\| `rulewright {command} (.*?)`", page, re.MULTILINE)
        assert {*re.findall(r"--[\w-]+", usage), "--help"} == set(re.findall(r"--[\w-]+", capsys.readouterr().out))
    assert all(re.search(rf"`{name}[`(]", page) for name in builder_py.__all__)


def test_the_manual_states_the_limits_and_the_computed_sheet(rulewright):
    page = manual("formats")
    sizes = (
        f"{limits.FILE_BYTES // 10**6} MB",
        f"{limits.CHOICES_BYTES // 1000} kB",
        f"{limits.PACK_BYTES // 10**6} MB",
        f"{limits.BACKUP_BYTES // 10**6} MB",
        f"{limits.SPREADSHEET_BYTES // 10**6} MB",
        f"{limits.UNZIPPED_BYTES // 10**6} MB",
        *(f"{n:,}" for n in (limits.SPREADSHEET_ROWS, limits.SPREADSHEET_COLUMNS, limits.SPREADSHEET_CELLS)),
    )
    counts = f"{limits.DEPTH} levels", *(f"{n:,}" for n in (limits.ALIASED_NODES, SCORE_LIMIT, AMOUNT_LIMIT, ROW_LIMIT))
    as_read = f"{LENGTH_LIMIT:,} characters", f"{DEPTH_LIMIT}"
    as_run = f"{MAGNITUDE_LIMIT:,}", f"{STEP_LIMIT:,}", f"{TEXT_LIMIT:,} characters"
    in_play = "30 MB", "5,000", f"{CONDITION_LIMIT}", f"{MEMBER_LIMIT}", f"{AT_ONCE}", "50"
    stated = re.findall(r"\| (\d[^|]*) \|$", page, re.MULTILINE)
    assert stated == [*sizes, *counts, "5,000", *in_play, *as_read, *as_run]
    kept = f"last {log.LENGTH} lines", f"last {AWARDS_KEPT} awards", f"up to {NEWS_LISTED} changes"
    lengths = f"more than {limits.PORTRAIT_BYTES // 1000} kB", f"at most {LINK_LENGTH:,} characters"
    assert [words for words in (*kept, *lengths) if words not in " ".join(page.split())] == []
    assert f"at most {BOX_LIMIT} boxes" in page
    assert all(f"`{field}`" in page for field in rulewright("sheet", "--json", DANA).sheets[0])
