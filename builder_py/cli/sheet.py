"""`rulewright sheet`."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ..core.export import sheet_json
from ..core.limits import FILE_BYTES
from ..core.link import fragments, from_fragment
from ..core.reading.characters import read_character
from ..core.reading.jsontext import contents
from ..core.refusal import Refusal
from ..site.memory import RememberingLibrary
from . import REFUSED
from .packs import Packs
from .place import project
from .plaintext import sheet_lines, verdict
from .table import Table
from .terminal import complain, printable, say

UNFINISHED = 1
FILES_PER_PROCESS = 200


class Job(NamedTuple):
    project: Path
    packs: tuple[Path, ...]
    update_packs: bool
    as_json: bool


class Outcome(NamedTuple):
    text: str
    complaint: str
    status: int
    summary: str
    """One line, for the end of a run over several files."""


def run(options: Namespace) -> int:
    job = Job(project(), tuple(options.pack), options.update_packs, options.json)
    _packs.cache_clear()
    if complaint := _packs(job).table.complaint:
        complain(complaint)
    status, summaries = 0, []
    for outcome in _outcomes(job, options.files):
        sys.stdout.write(outcome.text)
        if outcome.complaint:
            complain(outcome.complaint)
        status = max(status, outcome.status)
        summaries.append(outcome.summary)
    if len(summaries) > 1 and not job.as_json:
        say("Summary", *summaries)
    return status


def _outcomes(job: Job, names: list[str]) -> Iterator[Outcome]:
    """In order. The first file comes before any new process, which then inherits what that loaded."""
    yield _outcome(job, names[0])
    processes = min(len(names) // FILES_PER_PROCESS, os.cpu_count() or 1)
    if processes < 2 or "-" in names:
        yield from (_outcome(job, name) for name in names[1:])
        return
    from multiprocessing import Pool

    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_outcome, job), names[1:], chunksize=25)


@cache
def _packs(job: Job) -> Packs:
    """Once in each process."""
    library = RememberingLibrary(job.project)
    return Packs(library, job.packs, job.update_packs, Table(library, job.project))


def _outcome(job: Job, name: str) -> Outcome:
    packs, text, complaint, status = _packs(job), "", "", 0
    verdicts = []
    try:
        for data in _documents(name):
            game, character = read_character(data, packs.library.each_game(), packs.offered)
            sheet = packs.sheet(game, character)
            if job.as_json:
                text += json.dumps(sheet_json(game, sheet), check_circular=False) + "\n"
            else:
                text += printable(sheet_lines(game, sheet, _short(name)))
                verdicts.append(f"{sheet.name or 'Unnamed'}: {verdict(sheet)}")
            status = max(status, 0 if sheet.ready else UNFINISHED)
    except Refusal as refusal:
        complaint, status = f"{_short(name)}: {refusal}".replace("\n", r"\n"), REFUSED
        verdicts.append("Cannot be read")
    return Outcome(text, complaint, status, f"  {_short(name)}: {'; '.join(verdicts)}")


def _is_link(name: str) -> bool:
    return name.startswith(("http://", "https://"))


def _short(name: str) -> str:
    return name.partition("#")[0] if _is_link(name) else "standard input" if name == "-" else name


def _documents(name: str) -> Iterator[bytes]:
    """A link holds its characters itself: nothing is fetched."""
    if name == "-":
        yield sys.stdin.buffer.read(FILE_BYTES + 1)
    elif not _is_link(name):
        yield contents(Path(name))
    elif found := fragments(name):
        yield from map(from_fragment, found)
    else:
        raise Refusal("This link holds no character: the part after # is missing.")
