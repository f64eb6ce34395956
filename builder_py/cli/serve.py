"""`rulewright serve`."""

import logging
from argparse import Namespace

from ..site.project import serve
from .place import project
from .terminal import complain, say


class _Progress(logging.Handler):
    """MkDocs gives the site's address, each rebuild and each fault through its log."""

    def emit(self, record: logging.LogRecord) -> None:
        complain(record.getMessage())


def run(options: Namespace) -> int:
    log = logging.getLogger("mkdocs")
    log.setLevel(logging.INFO)
    log.addHandler(_Progress())
    say("Building the site. The first build downloads Pyodide. Press Ctrl+C to stop.")
    serve(project(), options.address)
    return 0
