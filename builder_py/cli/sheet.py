"""`rulewright sheet`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ..core.export import sheet_json
from ..core.library import Library
from ..core.limits import FILE_BYTES
from ..core.link import fragments, from_fragment
from ..core.reading.characters import read_character
from ..core.reading.jsontext import contents
from ..core.refusal import Refusal
from . import REFUSED
from .packs import Packs
from .place import project
from .plaintext import sheet_lines
from .terminal import complain, printable

UNFINISHED = 1


def run(options: Namespace) -> int:
    library = Library(project())
    packs = Packs(library, options.pack, options.update_packs)
    status = 0
    for name in options.files:
        try:
            for data in _documents(name):
                game, character = read_character(data, library.each_game(), packs.offered)
                sheet = packs.sheet(game, character)
                if options.json:
                    sys.stdout.write(json.dumps(sheet_json(game, sheet), check_circular=False) + "\n")
                else:
                    sys.stdout.write(printable(sheet_lines(game, sheet, _short(name))))
                status = max(status, 0 if sheet.ready else UNFINISHED)
        except Refusal as refusal:
            complain(f"{_short(name)}: {refusal}")
            status = REFUSED
    return status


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
